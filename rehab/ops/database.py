"""Keeps the database usable: migrated by one process at a time, and with room to write."""

import fcntl
import os
import shutil
from collections.abc import Iterator
from contextlib import contextmanager

from django.core.management import CommandError, call_command
from django.db import OperationalError, connection
from django.db.migrations.executor import MigrationExecutor

from rehab import home

MIGRATION_LOCK = 0x7265686162  # Any number that no other user of the database locks: "rehab" in ASCII.

# Less than the room that uploads and jobs insist on, so that it goes to the database alone.
RESERVE_BYTES = 8 * 10**6


def migrate() -> None:
    """Brings the database up to date. Commands that start together take turns, also across machines."""
    with _my_turn():
        if not is_current():
            call_command("migrate", verbosity=0, interactive=False, skip_checks=True)


def is_current() -> bool:
    _connect()
    executor = MigrationExecutor(connection)
    return not executor.migration_plan(executor.loader.graph.leaf_nodes())


def mind_reserve() -> None:
    """Holds some disk space back, and gives it up when the disk fills: SQLite can then still record a job's failure,
    and let an administrator sign in and make room.
    """
    reserve, free_bytes = home.DATA_DIR / "reserve", shutil.disk_usage(home.DATA_DIR).free
    if free_bytes < RESERVE_BYTES / 8:
        reserve.unlink(missing_ok=True)
    elif free_bytes > 4 * RESERVE_BYTES and not reserve.exists():
        reserve.write_bytes(os.urandom(RESERVE_BYTES))  # Zeros would take no room on a disk that compresses.


@contextmanager
def sole_server() -> Iterator[None]:
    """Refuses if `rehab serve` is using this data folder."""
    with (home.DATA_DIR / "serve.lock").open("w") as lock:
        try:
            fcntl.lockf(lock, fcntl.LOCK_EX | fcntl.LOCK_NB)  # Unlike `flock`, children do not inherit it.
        except OSError as error:
            raise CommandError(f"`rehab serve` is already running on {home.DATA_DIR}. Stop it first.") from error
        yield


def _connect() -> None:
    try:
        connection.ensure_connection()
    except OperationalError as error:
        raise CommandError(f"Cannot open the database: {error}") from error


@contextmanager
def _my_turn() -> Iterator[None]:
    if connection.vendor == "postgresql":
        _connect()
        with connection.cursor() as cursor:
            cursor.execute("SELECT pg_advisory_lock(%s)", [MIGRATION_LOCK])
            yield
            cursor.execute("SELECT pg_advisory_unlock(%s)", [MIGRATION_LOCK])
    else:
        with (home.DATA_DIR / "migrate.lock").open("w") as lock:
            fcntl.flock(lock, fcntl.LOCK_EX)
            yield
