"""The bytes of an upload, as they gather on the web server's disk."""

import datetime
import fcntl
import os
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from typing import BinaryIO

from django.db import transaction
from django.db.models import F, QuerySet, Sum
from django.utils import timezone

from detection.video.limits import check_size
from rehab.clinics.models import Member
from rehab.patients.dates import check_past
from rehab.patients.models import Patient
from rehab.recordings import storage
from rehab.recordings.chapters import chapter_of
from rehab.recordings.models import Upload
from rehab.recordings.originals import check_room, refusing

# An upload that has moved within this time still has a claim on the disk space that it needs.
ACTIVE_FOR = datetime.timedelta(hours=1)


def start_upload(
    *,
    patient: Patient,
    member: Member,
    name: str,
    size_bytes: int,
    date: datetime.date | None = None,
    exercise_name: str = "",
    fingerprint: str = "",
) -> Upload:
    """With the fingerprint of an unfinished upload, this gives that upload, with its bytes and these details."""
    with refusing():
        check_size(size_bytes)
    check_past(date=date)
    same = unfinished(Upload.objects.filter(patient__clinic=patient.clinic_id, size_bytes=size_bytes))
    upload = same.filter(fingerprint=fingerprint).first() if fingerprint else None
    details = {
        "patient": patient,
        "created_by": member,
        "date": date,
        "exercise_name": exercise_name,
        "name": name,
        "series": chapter_of(name).series,
    }
    if upload:
        Upload.objects.filter(pk=upload.pk).update(changed_at=timezone.now(), **details)
        return Upload.objects.get(pk=upload.pk)

    active = Upload.objects.filter(sha256="", changed_at__gt=timezone.now() - ACTIVE_FOR)
    check_room(size_bytes + active.aggregate(to_come=Sum(F("size_bytes") - F("received_bytes"), default=0))["to_come"])
    return Upload.objects.create(size_bytes=size_bytes, fingerprint=fingerprint, **details)


def unfinished(uploads: QuerySet[Upload]) -> QuerySet[Upload]:
    return uploads.filter(file=None)


def offset_of(upload: Upload) -> int:
    """Where the sender is to go on. A restored backup has the row and not the bytes."""
    if upload.whole:
        return upload.size_bytes
    try:
        return min(upload.received_bytes, upload.path.stat().st_size)
    except FileNotFoundError:
        return 0


@contextmanager
def locked(upload: Upload) -> Iterator[BinaryIO]:
    """The partial file, for this thread alone. Never wait on the network inside: a lost sender would hold it."""
    upload.path.parent.mkdir(mode=0o700, exist_ok=True)
    with os.fdopen(os.open(upload.path, os.O_WRONLY | os.O_CREAT, 0o600), "wb") as file:
        fcntl.flock(file, fcntl.LOCK_EX)
        yield file


def write_through(file: BinaryIO, offset: int, block: memoryview) -> None:
    """Returns once the block would outlast a power cut."""
    file.seek(offset)
    file.write(block)
    file.flush()
    os.fsync(file.fileno())


def discard(uploads: QuerySet[Upload]) -> None:
    for upload in uploads:
        transaction.on_commit(partial(upload.path.unlink, missing_ok=True), robust=True)
    storage.delete_with_files(uploads)


def discard_uploads(patient: Patient) -> None:
    discard(patient.uploads.all())
