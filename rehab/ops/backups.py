"""Backups, made while the app is in use. One can be restored on either database and either storage.

A backup folder holds `files/`, which only grows, and a dated snapshot of the rows for each time it was used.
"""

import datetime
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

from django.apps import apps
from django.conf import settings
from django.core import serializers
from django.core.files import File
from django.core.files.storage import default_storage
from django.core.management import CommandError, call_command
from django.core.serializers.json import DjangoJSONEncoder
from django.db import connection, transaction
from django.db.migrations.recorder import MigrationRecorder
from django.utils import timezone
from pydantic import BaseModel

from rehab import __version__, home
from rehab.analysis.models import UNFINISHED, Job, Stage
from rehab.clinics.models import Clinic
from rehab.ops.integrity import Findings, check, named_files
from rehab.recordings import storage

# What migrating makes anew, who is signed in, and work in progress.
LEFT_OUT = {
    *("auth.Permission", "contenttypes.ContentType", "sessions.Session"),
    *("analysis.Process", "analysis.Step", "analysis.Task"),
}
ROWS, MANIFEST = "rows.jsonl.gz", "manifest.json"


class Manifest(BaseModel):
    version: str
    migrations: set[tuple[str, str]]
    secret_key: str
    files: set[str]


class _ExactEncoder(DjangoJSONEncoder):
    def default(self, o: Any) -> Any:
        """Django's own drops the microseconds, on which the order of rows can depend."""
        return o.isoformat() if isinstance(o, datetime.datetime) else super().default(o)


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
            version=__version__, migrations=_migrations(), secret_key=str(settings.SECRET_KEY), files=files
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
    if manifest.migrations != _migrations():
        raise CommandError(f"Version {manifest.version} made this backup. Restore it with that one, then upgrade.")
    if Clinic.objects.exists():
        raise CommandError("This installation has data. Restore into a new REHAB_DATA_DIR or an empty database.")
    findings = check_backup(snapshot)
    for name in manifest.files - findings.missing:
        default_storage.delete(name)
        with (snapshot.parent / "files" / name).open("rb") as file:
            default_storage.save(name, File(file))
    home.SECRET_KEY_FILE.write_text(manifest.secret_key)
    with transaction.atomic():
        call_command("loaddata", str(snapshot / ROWS), verbosity=0)
        for job in Job.objects.filter(status__in=UNFINISHED):
            job.steps.create(stage=Stage.PLAN)
    return findings


def _dump_rows(path: Path) -> set[str]:
    """Returns the files that these rows name."""
    models = [model for model in apps.get_models() if model._meta.label not in LEFT_OUT]
    with _one_moment(), _durable(path) as file, gzip.open(file, "wt", compresslevel=1, encoding="utf-8") as text:
        rows = (*model._base_manager.order_by("pk").iterator() for model in models)
        serializers.serialize("jsonl", rows, stream=text, cls=_ExactEncoder)
        return named_files(models)


@contextmanager
def _one_moment() -> Iterator[None]:
    """Shows the database as it is now, and holds up no writer. On SQLite, `atomic` would take the write lock."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("COMMIT")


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


def _migrations() -> set[tuple[str, str]]:
    return set(MigrationRecorder(connection).applied_migrations())


def _manifest(snapshot: Path) -> Manifest:
    try:
        with gzip.open(snapshot / ROWS) as rows:
            rows.seek(0, os.SEEK_END)  # Which checks its CRC.
        return Manifest.model_validate_json((snapshot / MANIFEST).read_bytes())
    except (OSError, EOFError, ValueError, zlib.error) as error:
        raise CommandError(f"The snapshot {snapshot} is damaged. Name an earlier one in the same folder.") from error
