"""From a file on this disk to an original in the storage."""

import errno
import hashlib
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path

from django.conf import settings
from django.core.exceptions import ValidationError

from detection.video import VideoError, screen
from rehab.recordings import storage
from rehab.recordings.models import Upload, VideoFile

# Of each end of a file. `static/js/camera-file.js` takes the same bytes.
FINGERPRINT_BYTES = 256 * 1024

# Beside an original go its playback copy and results, and the database must still be able to write.
ROOM_FACTOR, SPARE_BYTES = 1.1, 16 * 10**6


def check_room(size_bytes: int) -> None:
    """Fails now as writing would later."""
    if shutil.disk_usage(str(settings.FILE_UPLOAD_TEMP_DIR)).free < size_bytes * ROOM_FACTOR + SPARE_BYTES:
        raise OSError(errno.ENOSPC, os.strerror(errno.ENOSPC))


@contextmanager
def refusing() -> Iterator[None]:
    """Turns the engine's reason for not reading a file into an error of the field `video`."""
    try:
        yield
    except VideoError as error:
        raise ValidationError({"video": str(error)}) from error


def fingerprint_of(path: Path) -> str:
    """Tells files apart without reading them whole, so that a browser can ask about a full card at once."""
    size_bytes = path.stat().st_size
    with path.open("rb") as file:
        head = file.read(FINGERPRINT_BYTES)
        file.seek(max(0, size_bytes - FINGERPRINT_BYTES))
        return hashlib.sha256(head + file.read() + str(size_bytes).encode()).hexdigest()


@contextmanager
def receive(path: Path, *, name: str) -> Iterator[VideoFile]:
    """Checks a file and moves it into the storage. It stays there only if the block saves a row that names it."""
    with refusing():
        info = screen(path)
    with path.open("rb") as content:
        sha256 = hashlib.file_digest(content, "sha256").hexdigest()
    file = VideoFile(
        name=name,
        size_bytes=path.stat().st_size,
        sha256=sha256,
        fingerprint=fingerprint_of(path),
        recorded_at=info.recorded_at,
        stated_duration_s=info.duration_s,
    )
    file.original = stored = storage.keep(path, "originals", sha256=sha256)
    try:
        yield file
    finally:
        if not any(
            rows.filter(sha256=sha256, original=stored).exists() for rows in (VideoFile.objects, Upload.objects)
        ):
            file.original.delete(save=False)
