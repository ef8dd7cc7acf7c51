"""Add a fictional patient with six weeks of synthetic videos, analysed as real ones are."""

from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from detection.models import ModelError, mediapipe
from rehab.clinics.models import Clinic
from rehab.ops import database, demo
from rehab.patients.models import Patient


class Command(BaseCommand):
    help = __doc__
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--clinic", metavar="NAME", help="needed only where there are several")

    def handle(self, *args: Any, clinic: str | None, **options: Any) -> None:
        database.migrate()
        clinic_name = self.chosen(clinic)
        if known := Patient.objects.filter(clinic__name=clinic_name, record_number__iexact=demo.RECORD_NUMBER).first():
            self.stdout.write(f"The demo patient is already there, at {known.get_absolute_url()}")
            return
        try:
            mediapipe.fetch()
        except ModelError as error:
            raise CommandError(error) from error

        therapist, password = demo.add_therapist(clinic_name)
        patient = demo.add_patient(therapist)
        self.say(
            f"Added patient {demo.RECORD_NUMBER} to {clinic_name}. Each week can be opened as soon as it is ready."
        )
        if password:
            self.say(f"Sign in as {therapist.username}. Password: {password}")
        demo.add_sessions(patient, therapist, lambda week: self.say(f"Week {week} of {len(demo.WEEKS)} is analysed."))
        demo.sign_report(patient, therapist)
        self.say("Done. Start the app with `rehab serve` or `make run`, and open the patient.")

    def chosen(self, name: str | None) -> str:
        names = list(Clinic.objects.values_list("name", flat=True))
        if not names or name in names or (name is None and len(names) == 1):
            return name or next(iter(names), "Demo Clinic")
        raise CommandError(f"Name the clinic with --clinic, one of: {', '.join(names)}.")

    def say(self, line: str) -> None:
        self.stdout.write(line)
        self.stdout.flush()
