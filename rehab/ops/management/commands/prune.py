"""Drop old original videos, and keep their playback copies and results."""

from typing import Any

from django.core.management.base import CommandError, CommandParser

from rehab.clinics import audit
from rehab.clinics.models import Clinic
from rehab.ops.command import OperatorCommand
from rehab.ops.retention import MAX_AGE_DAYS, prune
from rehab.recordings.models import VideoFile


class Command(OperatorCommand):
    help = __doc__

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--older-than", type=int, required=True, metavar="DAYS", help="since the upload")
        parser.add_argument("--clinic", metavar="NAME", help="default: every clinic")
        parser.add_argument("--yes", action="store_true", help="really do it; without this, it only counts")

    def handle(self, *args: Any, older_than: int, clinic: str | None, yes: bool, **options: Any) -> None:
        self.need_data()
        if not 0 <= older_than <= MAX_AGE_DAYS:
            raise CommandError(f"--older-than takes 0 to {MAX_AGE_DAYS} days.")
        clinics = Clinic.objects.all() if clinic is None else Clinic.objects.filter(name=clinic)
        if not clinics:
            raise CommandError(f"There is no clinic named {clinic!r}.")
        files = VideoFile.objects.filter(recording__session__patient__clinic__in=clinics)
        with audit.command("prune"):
            pruned = prune(files, older_than_days=older_than, dry_run=not yes)
        amount = f"{pruned.files} original(s), {pruned.size_bytes / 1e9:.1f} GB"
        self.stdout.write(f"Removed {amount}." if yes else f"This would remove {amount}. Add --yes to do it.")
