import datetime
import hashlib
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from uuid import UUID

from django.core.exceptions import ValidationError
from django.core.files.storage import default_storage
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from detection.video import VideoError, probe
from rehab.clinics.models import Member
from rehab.patients.models import Patient
from rehab.recordings import storage
from rehab.recordings.models import Recording, Session, VideoFile


@contextmanager
def receive(path: Path, *, name: str) -> Iterator[VideoFile]:
    """Checks an upload and moves it into the storage. It stays there only if the block saves its row."""
    try:
        info = probe(path)
    except VideoError as error:
        raise ValidationError({"video": str(error)}) from error
    with path.open("rb") as content:
        sha256 = hashlib.file_digest(content, "sha256").hexdigest()
    file = VideoFile(name=name, size_bytes=path.stat().st_size, sha256=sha256, stated_duration_s=info.duration_s)
    file.original = storage.keep(path, "originals")
    try:
        yield file
    finally:
        if not VideoFile.objects.filter(pk=file.pk).exists():
            file.original.delete(save=False)


def add_session(*, patient: Patient, member: Member, date: datetime.date | None = None) -> Session:
    today = timezone.localdate()
    # A day of grace, for a clinician in a time zone ahead of the server's.
    if date and date > today + datetime.timedelta(days=1):
        raise ValidationError({"date": _("This date is in the future.")})
    return Session.objects.create(patient=patient, date=date or today, created_by=member)


def add_recording(*, session: Session, files: Sequence[VideoFile], exercise_name: str = "") -> Recording:
    """Saves received files, in the order given, as one recording."""
    recording = session.recordings.create(exercise_name=exercise_name)
    for position, file in enumerate(files):
        file.recording, file.position = recording, position
        file.save()
    return recording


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
