"""Removing what need not, or may not, be kept. A legal hold blocks all of it."""

import datetime
from dataclasses import dataclass
from functools import partial

from django.core.exceptions import ValidationError
from django.db import connection, transaction
from django.db.models import Exists, OuterRef, QuerySet, Sum
from django.utils import timezone
from django.utils.translation import gettext as _

from rehab.analysis import queue, runs
from rehab.analysis.models import UNFINISHED, Job, Status, Task
from rehab.patients.models import Patient
from rehab.patients.services import check_not_held
from rehab.recordings import storage
from rehab.recordings.models import Recording, VideoFile
from rehab.recordings.uploads import discard_uploads

MAX_AGE_DAYS = 36_500


@dataclass(frozen=True)
class Pruned:
    files: int
    size_bytes: int


@transaction.atomic
def erase_patient(*, patient: Patient, record_number: str) -> None:
    """Removes every row and file of the patient's. `record_number` is theirs, typed again to guard against a slip."""
    check_not_held(patient)
    if record_number.strip().casefold() != patient.record_number.casefold():
        raise ValidationError({"record_number": _("This is not this patient's record number.")})
    # With these locks no worker can store a result. One that is still at work finds its claim gone.
    for recording_id in Recording.objects.filter(session__patient=patient).values_list("pk", flat=True):
        queue.lock(recording_id)
    names = storage.names_under(patient)
    discard_uploads(patient)
    patient.delete()
    # Before the commit: if this is cut short the patient is still listed, and can be erased again.
    storage.delete(names)
    transaction.on_commit(_forget, robust=True)


def _forget() -> None:
    runs.load.cache_clear()
    if connection.vendor == "sqlite":  # The write-ahead log still holds the rows as they were.
        connection.cursor().execute("PRAGMA wal_checkpoint(TRUNCATE)")


def prune(files: QuerySet[VideoFile], *, older_than_days: int, dry_run: bool = False) -> Pruned:
    """Drops the originals among `files` that were uploaded that long ago. Playback copies and results stay."""
    old = _prunable(files).filter(created_at__lte=timezone.now() - datetime.timedelta(days=older_than_days))
    if dry_run:
        return Pruned(old.count(), old.aggregate(total=Sum("size_bytes", default=0))["total"])
    sizes_bytes = []
    for patient_id, recording_id in set(old.values_list("recording__session__patient", "recording")):
        with transaction.atomic():  # Under the locks, ask again: a hold or a job may have come since.
            Patient.objects.select_for_update().filter(pk=patient_id).first()
            queue.lock(recording_id)
            for file in old.filter(recording=recording_id):
                transaction.on_commit(partial(storage.delete, [str(file.original)]))
                file.original = ""
                file.save(update_fields=["original"])
                sizes_bytes.append(file.size_bytes)
    return Pruned(len(sizes_bytes), sum(sizes_bytes))


def _prunable(files: QuerySet[VideoFile]) -> QuerySet[VideoFile]:
    """Only where the latest analysis succeeded, and no task is reading them."""
    later = Job.objects.filter(recording=OuterRef("recording"), created_at__gt=OuterRef("created_at"))
    analysed = Job.objects.filter(~Exists(later), recording=OuterRef("recording"), status=Status.DONE)
    in_use = Task.objects.filter(recording=OuterRef("recording"), status__in=UNFINISHED)
    unheld = files.filter(recording__session__patient__legal_hold=False)
    return unheld.filter(Exists(analysed), ~Exists(in_use)).exclude(original="")
