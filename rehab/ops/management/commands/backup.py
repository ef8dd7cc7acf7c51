"""Copy the database and every stored file to a folder, while the app runs."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from rehab.ops.backups import back_up
from rehab.ops.command import OperatorCommand


class Command(OperatorCommand):
    help = __doc__

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("folder", type=Path, help="use the same one again, and only new files are copied")

    def handle(self, *args: Any, folder: Path, **options: Any) -> None:
        self.need_data()
        snapshot, findings = back_up(folder)
        self.conclude(findings, f"Backed up the database and {findings.checked} file(s) as {snapshot}.")
