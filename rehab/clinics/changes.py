"""What has changed in a clinic since a poller last asked.

A write leaves a mark in its own transaction. Marks get their cursor only when someone polls: PostgreSQL hands out ids
before the commit, so a poller that went by ids could pass a mark that had yet to appear.
"""

from typing import Any
from uuid import UUID

from django.apps import apps
from django.db import transaction
from django.db.models import Max, QuerySet

from rehab.clinics.models import Change, Clinic, Kind
from rehab.clinics.records import Edit, Record, places_of

KIND_OF_MODEL = {"patient": Kind.PATIENT, "session": Kind.SESSION, "progressreport": Kind.REPORT}
BATCH = 2000  # Marks numbered by one poll, which holds a lock meanwhile.


def mark(edits: list[Edit], **_: Any) -> None:
    """A receiver of `edited`. A move marks all that the row left and all that it joined."""
    marks = set()
    for edit in edits:
        owners = [
            (edit.place["clinic"], KIND_OF_MODEL[name], pk) for name, pk in edit.place.items() if name in KIND_OF_MODEL
        ]
        marks.update(owners if edit.moved else owners[:1])
    Change.objects.bulk_create(Change(clinic_id=clinic, kind=kind, subject=pk) for clinic, kind, pk in marks)


def changes_after(clinic: Clinic, cursor: int) -> QuerySet[Change]:
    """Oldest first, with only the latest mark of each thing."""
    marks = Change.objects.filter(clinic=clinic)
    while marks.filter(cursor=None).exists():
        _number(clinic, marks)
    return marks.filter(cursor__gt=cursor)


def patients_of(changes: list[Change]) -> dict[UUID, UUID]:
    """Whose each subject is now. One that is left out has been deleted."""
    patients: dict[UUID, UUID] = {}
    for model in apps.get_models():
        if issubclass(model, Record) and (name := str(model._meta.model_name)) in KIND_OF_MODEL:
            subjects = [change.subject for change in changes if change.kind == KIND_OF_MODEL[name]]
            patients |= {place[name]: place["patient"] for place in places_of(model, subjects)}
    return patients


@transaction.atomic
def _number(clinic: Clinic, marks: QuerySet[Change]) -> None:
    Clinic.objects.select_for_update(no_key=True).get(pk=clinic.pk)
    last = marks.aggregate(last=Max("cursor", default=0))["last"]
    fresh = list(marks.filter(cursor=None).order_by("id")[:BATCH])
    latest = sorted({mark.subject: mark for mark in fresh}.values(), key=lambda mark: mark.id)
    marks.filter(pk__in=[mark.pk for mark in fresh]).delete()
    marks.filter(subject__in=[mark.subject for mark in latest], cursor__isnull=False).delete()
    for cursor, mark in enumerate(latest, last + 1):
        mark.cursor = cursor
    Change.objects.bulk_create(latest)
