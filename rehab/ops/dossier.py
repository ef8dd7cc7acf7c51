"""Everything about one patient, as a ZIP file that is written while it is sent."""

import json
from collections.abc import Iterable, Iterator
from pathlib import PurePath
from typing import Any

from django.apps import apps
from django.core.serializers.json import DjangoJSONEncoder
from django.db.models import QuerySet
from django.utils.text import slugify

from rehab.analysis.models import Work
from rehab.clinics.models import Event, Member, Record
from rehab.patients.models import Patient
from rehab.recordings import storage
from rehab.recordings.archives import zipped
from rehab.recordings.models import Recording
from rehab.reports.drafting import draft_report
from rehab.reports.formats import FORMATS

type Entries = dict[str, Iterable[bytes]]  # Content by its path in the archive. A stored file is read only in its turn.


def export_patient(patient: Patient, *, videos: bool) -> Iterator[bytes]:
    """`videos` adds the footage as it is, with sound, faces and excluded ranges, and what was found in each frame."""
    report = draft_report(patient)
    entries: Entries = {f"report.{name}": [FORMATS[name].write(report)] for name in ("pdf", "csv", "json")}
    entries |= {f"records/{name}.json": [_json(rows)] for name, rows in _records(patient).items()}
    entries |= {f"signed/{row.pk}.pdf": storage.read(row.pdf) for row in patient.reports.exclude(pdf="")}
    if videos:
        for recording in Recording.objects.filter(session__patient=patient).select_related("session"):
            folder = f"videos/{recording.session.date}-{recording.pk}"
            entries |= {f"{folder}/{name}": content for name, content in _footage(recording).items()}
    return zipped(entries.items())


def _records(patient: Patient) -> dict[str, QuerySet[Any]]:
    """Found through each model's way to its clinic, so that a new model cannot be left out."""
    tables = {
        "patient": Patient.objects.filter(pk=patient.pk).values(),
        "audit-log": Event.objects.filter(patient=patient.pk).values("at", "member", "action", "route", "changes"),
        "members": Member.objects.filter(clinic=patient.clinic_id).values("id", "username"),
    }
    for model in apps.get_models():
        if issubclass(model, Record) and not issubclass(model, Work) and model.clinic_path.endswith("patient__clinic"):
            rows = model._default_manager.filter(**{model.clinic_path.removesuffix("__clinic"): patient})
            tables[slugify(str(model._meta.verbose_name_plural))] = rows.values()
    return tables


def _footage(recording: Recording) -> Entries:
    stored = {"playback.mp4": recording.playback}
    for file in recording.files.all():
        stored[f"original-{file.position + 1}.{slugify(PurePath(file.name).suffix) or 'video'}"] = file.original
    stored |= {f"run-{run.pk}.npz": run.result for run in recording.runs.all()}
    return {name: storage.read(file) for name, file in stored.items() if file}


def _json(rows: QuerySet[Any]) -> bytes:
    return json.dumps(list(rows), cls=DjangoJSONEncoder, ensure_ascii=False, indent=2).encode()
