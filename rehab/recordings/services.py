import datetime
from collections.abc import Sequence
from functools import partial
from typing import Any
from uuid import UUID

from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from rehab.clinics.models import Member
from rehab.patients.dates import check_past
from rehab.patients.models import Patient
from rehab.recordings.models import Recording, Session

DETAILS = ("date", "notes", "pain", "camera_mount", "splint", "assistance")


class StaleSessionError(Exception):
    """Someone else has changed the session since the writer read it."""


def add_session(*, patient: Patient, member: Member, date: datetime.date | None = None) -> Session:
    check_past(date=date)
    return Session.objects.create(patient=patient, date=date or timezone.localdate(), created_by=member)


@transaction.atomic
def update_session(*, session: Session, version: int | None = None, **details: Any) -> Session:
    """Changes any of `DETAILS`. Raises StaleSessionError if they have changed since the writer read `version`."""
    fresh = Session.objects.select_for_update().get(pk=session.pk)
    if version is not None and version != fresh.version:
        raise StaleSessionError(_("Someone else has changed this session. Reload to see their change."))
    check_past(date=details.get("date"))
    if changed := [field for field in DETAILS if field in details and details[field] != getattr(fresh, field)]:
        for field in changed:
            setattr(fresh, field, details[field])
        fresh.version, fresh.corrected_at = fresh.version + 1, timezone.now()
        fresh.save(update_fields=[*changed, "version", "corrected_at"])
    return fresh


def set_reviewed(*, session: Session, member: Member | None) -> None:
    """With no member, the session is to be reviewed again."""
    session.reviewed_by, session.reviewed_at = member, timezone.now() if member else None
    session.save(update_fields=["reviewed_by", "reviewed_at"])


def mark_corrected(session: Session) -> None:
    """Flags the signed reports that cite the session."""
    session.corrected_at = timezone.now()
    session.save(update_fields=["corrected_at"])


def reopen(session: Session) -> None:
    """For a session whose video has changed under its review."""
    set_reviewed(session=session, member=None)
    mark_corrected(session)


def set_playback(recording: Recording, playback: str, parts: Sequence[tuple[UUID | None, float]]) -> None:
    """Replaces the playback copy. `parts` gives the file and length of each stretch of it, in order."""
    offsets_s: dict[UUID | None, float] = {}
    duration_s = 0.0
    for file_id, length_s in parts:
        offsets_s.setdefault(file_id, duration_s)
        duration_s += length_s
    for file in recording.files.all():
        file.offset_s = offsets_s.get(file.pk)
        file.save(update_fields=["offset_s"])

    if replaced := recording.playback.name:
        transaction.on_commit(partial(default_storage.delete, replaced), robust=True)
    recording.playback, recording.duration_s = playback, duration_s
    recording.save(update_fields=["playback", "duration_s"])
