"""Backups, made while the app is in use. One can be restored on either database and either storage.

A backup folder holds `files/`, which only grows, and a dated snapshot of the rows for each time it was used.
"""

import gzip
import os
import shutil
import zlib
from collections.abc import Iterator
from contextlib import contextmanager
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Any

from django.conf import settings
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management import CommandError
from django.utils import timezone
from pydantic import BaseModel

from rehab import __version__, home
from rehab.analysis.models import UNFINISHED, Job, Stage
from rehab.clinics.models import Clinic
from rehab.ops import rows
from rehab.ops.integrity import Findings, check
from rehab.recordings import storage

ROWS, MANIFEST = "rows.jsonl.gz", "manifest.json"


class Manifest(BaseModel):
    version: str
    migrations: rows.Schema
    secret_key: str
    files: set[str]


def back_up(folder: Path) -> tuple[Path, Findings]:
    """Returns the new snapshot, and which of the files that it had to copy were missing or damaged in the storage."""
    folder.mkdir(mode=0o700, parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder, prefix=".unfinished-") as unfinished:
        draft, findings = Path(unfinished), Findings()
        # A file that has gone by the time we reach it was deleted by the app, or is lost. Newer rows tell which.
        while True:
            files = _dump_rows(draft / ROWS)
            copied = check([name for name in files if not (folder / "files" / name).exists()], partial(_copy, draft))
            findings.damaged |= copied.damaged
            if copied.missing <= findings.missing:
                break
            findings.missing |= copied.missing
        manifest = Manifest(
            version=__version__, migrations=rows.current_schema(), secret_key=str(settings.SECRET_KEY), files=files
        )
        with _durable(draft / MANIFEST) as file:
            file.write(manifest.model_dump_json().encode())
        snapshot = draft.rename(folder / f"{timezone.now():%Y-%m-%dT%H%M%S.%fZ}")
    return snapshot, Findings(len(files), findings.missing & files, findings.damaged & files)


def find_snapshot(path: Path) -> Path:
    """The snapshot at `path`, or the latest one in it."""
    found = [path / MANIFEST] if (path / MANIFEST).is_file() else sorted(path.glob(f"[0-9]*/{MANIFEST}"))
    if not found:
        raise CommandError(f"{path} holds no backup.")
    return found[-1].parent.resolve()


def check_backup(snapshot: Path) -> Findings:
    return check(_manifest(snapshot).files, lambda name: _chunks(snapshot.parent / "files" / name))


def restore(snapshot: Path) -> Findings:
    """Fills an empty installation. If it is cut short, the database is still empty, and it can be run again."""
    manifest = _manifest(snapshot)
    if manifest.migrations - rows.current_schema():
        raise CommandError(f"A later version, {manifest.version}, made this backup. Upgrade, and then restore it.")
    if Clinic.objects.exists():
        raise CommandError("This installation has data. Restore into a new REHAB_DATA_DIR or an empty database.")
    findings = check_backup(snapshot)
    for name in manifest.files - findings.missing:
        default_storage.delete(name)
        with (snapshot.parent / "files" / name).open("rb") as file:
            default_storage.save(name, File(file))
    home.SECRET_KEY_FILE.write_text(manifest.secret_key)
    with gzip.open(snapshot / ROWS, "rt", encoding="utf-8") as text, rows.loaded(text, manifest.migrations):
        for job in Job.objects.filter(status__in=UNFINISHED):
            job.steps.create(stage=Stage.PLAN)
    return findings


def _dump_rows(path: Path) -> set[str]:
    with _durable(path) as file, gzip.open(file, "wt", compresslevel=1, encoding="utf-8") as text:
        return rows.dump(text)


def _copy(draft: Path, name: str) -> Iterator[bytes]:
    """Passes on the file's content as it copies it. The copy gets its name only once it is whole."""
    with _durable(draft / "file") as file:
        for chunk in storage.read(name):
            file.write(chunk)
            yield chunk
    target = draft.parent / "files" / name
    target.parent.mkdir(parents=True, exist_ok=True)
    shutil.move(draft / "file", target)


@contextmanager
def _durable(path: Path) -> Iterator[Any]:
    with path.open("wb") as file:
        yield file
        file.flush()
        os.fsync(file.fileno())


def _chunks(path: Path) -> Iterator[bytes]:
    with path.open("rb") as file:
        yield from iter(partial(file.read, storage.CHUNK_BYTES), b"")


def _manifest(snapshot: Path) -> Manifest:
    try:
        with gzip.open(snapshot / ROWS) as lines:
            lines.seek(0, os.SEEK_END)  # Which checks its CRC.
        return Manifest.model_validate_json((snapshot / MANIFEST).read_bytes())
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise CommandError(f"The snapshot {snapshot} is damaged. Name an earlier one in the same folder.") from error
