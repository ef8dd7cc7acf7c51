"""Between the engine, which wants paths, and the storage, which may be another machine.

A stored file is named `FOLDER/RANDOM-CHECKSUM`, so that damage can be found with nothing but the file.
"""

import fcntl
import hashlib
import os
import shutil
import time
from collections.abc import Callable, Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any
from uuid import uuid4

from django.conf import settings
from django.core.files import File
from django.core.files.storage import FileSystemStorage, default_storage
from django.db import DEFAULT_DB_ALIAS, transaction
from django.db.models import FileField, Model, QuerySet
from django.db.models.deletion import Collector
from django.db.models.fields.files import FieldFile

CHUNK_BYTES = 256 * 1024
CHECKSUM_DIGITS = 16  # Of its SHA-256, in hexadecimal.


class _Movable(File[bytes]):
    """A storage on the same disk renames such a file instead of copying it."""

    def temporary_file_path(self) -> str:
        return str(self.name)


def keep(path: Path, folder: str, *, sha256: str = "") -> str:
    """Moves a file into the storage, and returns the name to put in a `FileField`. Pass the hash if it is known."""
    with path.open("rb") as file:
        os.fsync(file.fileno())  # Or a power cut could leave a row whose file is empty.
        checksum = (sha256 or hashlib.file_digest(file, "sha256").hexdigest())[:CHECKSUM_DIGITS]
        name = default_storage.save(f"{folder}/{uuid4().hex}-{checksum}", _Movable(file))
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
        delete(names)
        raise


def intact(name: str, chunks: Iterable[bytes]) -> bool:
    """Whether this content is what was stored under this name."""
    digest = hashlib.sha256()
    for chunk in chunks:
        digest.update(chunk)
    return digest.hexdigest().startswith(name.partition("-")[2])


def read(stored: FieldFile | str, span: range | None = None) -> Iterator[bytes]:
    """The file, or a range of its bytes, a chunk at a time. Raises FileNotFoundError."""
    if hasattr(default_storage, "bucket"):
        yield from default_storage.read(str(stored), span, CHUNK_BYTES)  # type: ignore[attr-defined]
        return
    with default_storage.open(str(stored)) as file:
        span = range(file.size) if span is None else span
        file.seek(span.start)
        for start in span[::CHUNK_BYTES]:
            yield file.read(min(CHUNK_BYTES, span.stop - start))


@contextmanager
def on_disk(stored: FieldFile) -> Iterator[Path]:
    """A path to read a stored file from, for the length of the block."""
    if isinstance(stored.storage, FileSystemStorage):
        yield Path(stored.path)
        return
    with scratch() as folder:
        with (folder / "copy").open("wb") as copy:
            copy.writelines(read(stored))
        yield folder / "copy"


def file_fields(model: type[Model]) -> list[str]:
    return [field.name for field in model._meta.concrete_fields if isinstance(field, FileField)]


def names_in(rows: QuerySet[Any]) -> list[str]:
    return [name for field in file_fields(rows.model) for name in rows.values_list(field, flat=True) if name]


def names_under(rows: Model | QuerySet[Any]) -> list[str]:
    """The stored files of these rows and of every row that would be deleted with them."""
    collector = Collector(DEFAULT_DB_ALIAS)
    collector.collect(rows.all() if isinstance(rows, QuerySet) else [rows])
    loaded = [model._base_manager.filter(pk__in=[row.pk for row in found]) for model, found in collector.data.items()]
    return [name for group in [*loaded, *collector.fast_deletes] for name in names_in(group)]


@transaction.atomic
def delete_with_files(rows: Model | QuerySet[Any]) -> None:
    """Deletes rows and all that hangs on them, and their stored files once that has been committed."""
    transaction.on_commit(partial(delete, names_under(rows)), robust=True)
    rows.delete()


def delete(names: Iterable[str]) -> None:
    for name in names:
        default_storage.delete(name)


@contextmanager
def scratch() -> Iterator[Path]:
    """A private folder for work in progress. It is locked, so that `clear_scratch` can tell it from a dead one."""
    with TemporaryDirectory(dir=settings.FILE_UPLOAD_TEMP_DIR) as name, _locked(Path(name)):
        yield Path(name)


def clear_scratch(*, folders_after_s: float = 5, files_after_s: float = 3600) -> None:
    """Removes what killed processes left: folders that nobody holds, and uploads that have stopped growing."""
    for path in Path(settings.FILE_UPLOAD_TEMP_DIR).iterdir():
        with suppress(FileNotFoundError, BlockingIOError):
            idle_s = time.time() - path.stat().st_mtime
            if path.is_file() and idle_s >= files_after_s:
                path.unlink()
            elif path.is_dir() and idle_s >= folders_after_s:  # A new one may not have been locked yet.
                with _locked(path):
                    shutil.rmtree(path)


@contextmanager
def _locked(folder: Path) -> Iterator[None]:
    descriptor = os.open(folder, os.O_RDONLY)
    try:
        fcntl.flock(descriptor, fcntl.LOCK_EX | fcntl.LOCK_NB)
        yield
    finally:
        os.close(descriptor)
