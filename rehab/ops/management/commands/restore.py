"""Fill an empty installation from a backup."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from rehab.ops import database
from rehab.ops.backups import find_snapshot, restore
from rehab.ops.command import OperatorCommand


class Command(OperatorCommand):
    help = __doc__

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument(
            "folder", type=Path, help="the backup folder for its latest snapshot, or one snapshot in it"
        )

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        snapshot = find_snapshot(folder)
        with database.sole_server():
            database.migrate()
            findings = restore(snapshot)
        self.conclude(findings, f"Restored the database and {findings.checked} file(s) from {snapshot}.")
