"""Find stored files that are missing, damaged or orphaned."""

from pathlib import Path
from typing import Any

from django.core.management.base import CommandParser

from rehab.ops.backups import check_backup, find_snapshot
from rehab.ops.command import OperatorCommand
from rehab.ops.integrity import remove_orphans, verify


class Command(OperatorCommand):
    help = __doc__

    def add_arguments(self, parser: CommandParser) -> None:
        either = parser.add_mutually_exclusive_group()
        either.add_argument("--backup", type=Path, metavar="FOLDER", help="check this backup instead")
        either.add_argument("--remove-orphans", action="store_true", help="delete those that are over an hour old")

    def handle(self, *args: Any, backup: Path | None, **options: Any) -> None:
        if backup:
            findings = check_backup(find_snapshot(backup))
        else:
            self.need_data()
            findings = verify()
        if options["remove_orphans"]:
            self.stdout.write(f"Removed {remove_orphans(findings)} orphaned file(s).")
        self.conclude(findings, f"Checked {findings.checked} file(s).")
