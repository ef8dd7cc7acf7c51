"""What the operator's commands share."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError

from rehab import home
from rehab.clinics.models import Clinic
from rehab.ops import database
from rehab.ops.integrity import Findings


class OperatorCommand(BaseCommand):
    requires_system_checks = []

    def execute(self, *args: Any, **options: Any) -> Any:
        try:
            return super().execute(*args, **options)
        except OSError as error:  # A full disk or a folder that cannot be written needs no traceback.
            raise CommandError(error) from error

    def need_data(self) -> None:
        """A wrong REHAB_DATA_DIR, as under cron, must not pass for an empty clinic. It never migrates."""
        if not (database.is_current() and Clinic.objects.exists()):
            raise CommandError(
                f"There is no data of this version in {home.DATA_DIR}. Check REHAB_DATA_DIR and DATABASE_URL, "
                "and after an upgrade start `rehab serve` once."
            )

    def conclude(self, findings: Findings, summary: str) -> None:
        lines = findings.lines()
        self.stdout.write("\n".join([*lines, summary]))
        if lines:
            raise CommandError(f"{len(lines)} file(s) need attention.")
