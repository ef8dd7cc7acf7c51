"""An upload, from its first block to a queued analysis.

The last block is counted only in the transaction that accepts the whole file. So a sender who is told that all has
arrived can stop, and after a crash at any point it is asked for that block again.
"""

import datetime
import mmap
from collections.abc import Callable, Iterator

from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import QuerySet
from django.db.models.functions import Greatest
from django.utils import timezone
from django.utils.translation import gettext as _

from detection.video import check_beginning
from detection.video.limits import check_duration
from rehab.analysis.services import start_job
from rehab.patients.models import Patient
from rehab.recordings import uploads
from rehab.recordings.chapters import into_takes, position_of
from rehab.recordings.filing import file_take, known_file
from rehab.recordings.models import Upload, VideoFile
from rehab.recordings.originals import receive, refusing

# The most that is held in memory, and the most that a lost connection loses.
BLOCK_BYTES = 4 * 2**20
READ_BYTES = 64 * 1024

# Long enough to come back to after a holiday weekend.
KEPT_FOR = datetime.timedelta(days=7)

# What an upload keeps of its file while it waits for the other chapters.
FACTS = ("name", "size_bytes", "sha256", "fingerprint", "recorded_at", "stated_duration_s")


class OffsetError(Exception):
    """The upload is not where the sender thinks it is."""


def append(upload: Upload, *, offset: int, read: Callable[[int], bytes]) -> int:
    """Takes bytes from `read` until it has no more, and returns the new offset. A refused file is discarded."""
    if offset != uploads.offset_of(upload):
        raise OffsetError
    try:
        for block in _blocks(read, upload.size_bytes - offset):
            _add_block(upload, offset, block)
            offset += len(block)
    except ValidationError:
        cancel_upload(upload)
        raise
    return offset


def _blocks(read: Callable[[int], bytes], most_bytes: int) -> Iterator[memoryview]:
    """Each lasts until the next. Mapped memory goes back to the system; each thread's heap would keep its own share."""
    buffer = memoryview(mmap.mmap(-1, BLOCK_BYTES))
    while most_bytes:
        filled, wanted = 0, min(BLOCK_BYTES, most_bytes)
        while filled < wanted and (data := read(min(READ_BYTES, wanted - filled))):
            buffer[filled : filled + len(data)] = data
            filled += len(data)
        if not filled:
            return
        yield buffer[:filled]
        most_bytes -= filled


def _add_block(upload: Upload, offset: int, block: memoryview) -> None:
    with uploads.locked(upload) as file:
        row = Upload.objects.filter(pk=upload.pk)
        if not (fresh := row.first()) or fresh.whole:
            upload.path.unlink(missing_ok=True)
            raise OffsetError
        if offset != uploads.offset_of(fresh):
            raise OffsetError
        uploads.write_through(file, offset, block)
        if offset + len(block) == upload.size_bytes:
            _accept(fresh)
            return
        if offset < BLOCK_BYTES <= offset + len(block):
            with refusing():
                check_beginning(upload.path)
        row.update(received_bytes=offset + len(block), changed_at=timezone.now())


def _accept(upload: Upload) -> None:
    with receive(upload.path, name=upload.name) as file, transaction.atomic():
        _lock_patient(upload)
        if upload.fingerprint not in ("", file.fingerprint):
            raise ValidationError({"video": _("The file changed while it was being sent. Upload it again.")})
        known = known_file(upload.patient, file.sha256)
        others = uploads.unfinished(_take_of(upload)).exclude(pk=upload.pk)
        # An earlier try at this very file, which its fellow chapters would otherwise wait for.
        uploads.discard(
            others.filter(name=file.name, size_bytes=file.size_bytes, fingerprint__in=("", file.fingerprint))
        )
        with refusing():
            check_duration(sum(each.stated_duration_s or 0 for each in others) + (file.stated_duration_s or 0))
        accepted = Upload.objects.filter(pk=upload.pk, patient=upload.patient).update(
            received_bytes=upload.size_bytes,
            file=known,
            original="" if known else file.original.name,
            **{fact: getattr(file, fact) for fact in FACTS},
        )
        if not accepted:  # It was cancelled, or given to another patient, while it was being checked.
            raise OffsetError
        _file_if_complete(upload)


@transaction.atomic
def cancel_upload(upload: Upload) -> None:
    """Drops what has arrived of a file. Chapters that were waiting for it go on without it."""
    _lock_patient(upload)
    uploads.discard(Upload.objects.filter(pk=upload.pk))
    uploads.unfinished(_take_of(upload)).update(lost_chapter=Greatest("lost_chapter", position_of(upload)))
    _file_if_complete(upload)


def expire_uploads() -> None:
    """Gives up on files that nobody came back to. No whole file is lost: it is analysed with what there is."""
    long_ago = timezone.now() - KEPT_FOR
    for upload in Upload.objects.filter(changed_at__lt=long_ago):
        if upload.whole and not upload.file_id:
            with transaction.atomic():
                _lock_patient(upload)
                _file_if_complete(upload)
        else:
            cancel_upload(upload)


def _lock_patient(upload: Upload) -> None:
    Patient.objects.select_for_update().filter(pk=upload.patient_id).first()


def _take_of(upload: Upload) -> QuerySet[Upload]:
    """The upload and those that may be its fellow chapters."""
    if not upload.series:
        return Upload.objects.filter(pk=upload.pk)
    return Upload.objects.filter(patient=upload.patient_id, date=upload.date, series=upload.series)


def _file_if_complete(upload: Upload) -> None:
    waiting = list(uploads.unfinished(_take_of(upload)))
    if not all(each.whole for each in waiting):
        return
    files = [
        VideoFile(original=each.original.name, **{fact: getattr(each, fact) for fact in FACTS}) for each in waiting
    ]
    for take in into_takes(files):
        recording = file_take(
            take,
            patient=upload.patient,
            member=upload.created_by,
            date=upload.date,
            exercise_name=upload.exercise_name,
            same_visit=True,
        )
        recording.lost_chapter = max(recording.lost_chapter, *(each.lost_chapter for each in waiting))
        recording.save(update_fields=["lost_chapter"])
        start_job(recording)
    for each, file in zip(waiting, files, strict=True):
        Upload.objects.filter(pk=each.pk).update(original="", file=file)
