"""Between the engine, which wants paths, and the storage, which may be another machine."""

import shutil
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from uuid import uuid4

from django.conf import settings
from django.core.files import File
from django.core.files.storage import FileSystemStorage, default_storage
from django.db.models.fields.files import FieldFile


class _Movable(File[bytes]):
    """A storage on the same disk renames such a file instead of copying it."""

    def temporary_file_path(self) -> str:
        return str(self.name)


def keep(path: Path, folder: str) -> str:
    """Moves a file into the storage under a random id, and returns the name to put in a `FileField`."""
    with path.open("rb") as file:
        name = default_storage.save(f"{folder}/{uuid4().hex}", _Movable(file))
    path.unlink(missing_ok=True)
    return name


@contextmanager
def keeping() -> Iterator[Callable[[Path, str], str]]:
    """A `keep` whose files are deleted again if the block fails."""
    names = []

    def keep_for_now(path: Path, folder: str) -> str:
        names.append(keep(path, folder))
        return names[-1]

    try:
        yield keep_for_now
    except Exception:
        for name in names:
            default_storage.delete(name)
        raise


@contextmanager
def scratch() -> Iterator[Path]:
    """A private folder for work in progress."""
    with TemporaryDirectory(dir=settings.FILE_UPLOAD_TEMP_DIR) as folder:
        yield Path(folder)


@contextmanager
def on_disk(stored: FieldFile) -> Iterator[Path]:
    """A path to read a stored file from, for the length of the block."""
    if isinstance(stored.storage, FileSystemStorage):
        yield Path(stored.path)
        return
    with scratch() as folder:
        with stored.open("rb"), (folder / "copy").open("wb") as copy:
            shutil.copyfileobj(stored, copy)
        yield folder / "copy"
