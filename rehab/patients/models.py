import datetime
from typing import Any

from django.core.validators import MaxValueValidator, MinValueValidator
from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils.formats import date_format
from django.utils.translation import gettext_lazy as _

from rehab.clinics.models import Clinic, Member, Record
from rehab.patients import spelling
from rehab.patients.instruments import SCALES, Instrument, Scale


class Sides(models.TextChoices):
    LEFT = "left", _("Left")
    RIGHT = "right", _("Right")
    BOTH = "both", _("Both")


class StandardExercise(models.TextChoices):
    """The exercises that every clinic has. An exercise may also carry a name of the clinic's own."""

    BALL = "ball", _("Ball")
    BOTTLE = "bottle", _("Bottle")
    CUBE = "cube", _("Cube")
    CYLINDER = "cylinder", _("Cylinder")


class Patient(Record):
    clinic_path = "clinic"

    clinic = models.ForeignKey(Clinic, models.PROTECT, related_name="patients")
    name = models.CharField(_("name"), max_length=200)
    record_number = models.CharField(_("record number"), max_length=64)
    birth_date = models.CharField(_("date of birth"), max_length=10, blank=True, help_text="YYYY-MM-DD, or YYYY alone.")
    diagnosis = models.CharField(_("diagnosis"), max_length=200, blank=True)
    onset_date = models.DateField(_("date of onset or surgery"), null=True, blank=True)
    affected_side = models.CharField(_("affected side"), max_length=8, choices=Sides, blank=True)
    dominant_side = models.CharField(_("dominant side"), max_length=8, choices=Sides, blank=True)
    legal_hold = models.BooleanField(_("legal hold"), default=False, help_text="While set, nothing can be deleted.")

    # Without accents or case: what a search compares.
    name_key = models.TextField(editable=False)
    number_key = models.TextField(editable=False)

    class Meta:
        ordering = ["name_key", "record_number"]
        constraints = [models.UniqueConstraint("clinic", Lower("record_number"), name="one_patient_a_record_number")]

    def save(self, *args: Any, **options: Any) -> None:
        self.name_key, self.number_key = spelling.name_key(self.name), spelling.number_key(self.record_number)
        super().save(*args, **options)

    def get_absolute_url(self) -> str:
        return reverse("patient", args=[self.pk])

    @property
    def born(self) -> str:
        """For display: the day in words, the year alone, or nothing."""
        if "-" in self.birth_date:
            return date_format(datetime.date.fromisoformat(self.birth_date), "j M Y")
        return self.birth_date

    @property
    def recording_consent(self) -> Consent | None:
        """The latest consent to being filmed, which may have been revoked."""
        return self.consents.filter(purpose=Purpose.RECORDING).last()


class Goal(Record):
    clinic_path = "patient__clinic"

    patient = models.ForeignKey(Patient, models.CASCADE, related_name="goals")
    text = models.CharField(_("goal"), max_length=300)
    due_on = models.DateField(_("target date"), null=True, blank=True)
    met_on = models.DateField(_("met on"), null=True, blank=True)

    class Meta:
        ordering = ["created_at"]


class PrescribedExercise(Record):
    """One line of a patient's prescription."""

    clinic_path = "patient__clinic"

    patient = models.ForeignKey(Patient, models.CASCADE, related_name="prescription")
    position = models.PositiveSmallIntegerField()
    name = models.CharField(_("exercise"), max_length=80, help_text="ball, bottle, cube, cylinder or the clinic's own.")
    side = models.CharField(_("hand"), max_length=8, choices=Sides, help_text="`both` is each hand in turn.")
    count = models.PositiveSmallIntegerField(
        _("repetitions"), validators=[MinValueValidator(1), MaxValueValidator(999)]
    )

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["patient", "position"], name="one_prescribed_a_position")]


class Purpose(models.TextChoices):
    RECORDING = "recording", _("Recording")
    RESEARCH = "research", _("Research")
    TRAINING = "training", _("Training of models")


class Consent(Record):
    """One consent, from the day it was given. Revoking keeps the row; with no row there is no consent."""

    clinic_path = "patient__clinic"

    patient = models.ForeignKey(Patient, models.CASCADE, related_name="consents")
    purpose = models.CharField(_("purpose"), max_length=16, choices=Purpose)
    given_on = models.DateField(_("given on"))
    revoked_on = models.DateField(_("revoked on"), null=True, blank=True)
    recorded_by = models.ForeignKey(Member, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["patient", "purpose"], condition=models.Q(revoked_on=None), name="one_consent_a_purpose"
            )
        ]


class Finger(models.TextChoices):
    THUMB = "thumb", _("Thumb")
    INDEX = "index", _("Index finger")
    MIDDLE = "middle", _("Middle finger")
    RING = "ring", _("Ring finger")
    LITTLE = "little", _("Little finger")


class Score(Record):
    """The total of a clinical test, typed in by a clinician."""

    clinic_path = "patient__clinic"

    patient = models.ForeignKey(Patient, models.CASCADE, related_name="scores")
    instrument = models.CharField(_("test"), max_length=24, choices=Instrument)
    date = models.DateField(_("date"))
    side = models.CharField(_("side"), max_length=8, choices=Sides)
    finger = models.CharField(_("finger"), max_length=8, choices=Finger, blank=True)
    value = models.DecimalField(_("score"), max_digits=5, decimal_places=2, null=True, help_text="None is unable.")
    recorded_by = models.ForeignKey(Member, models.PROTECT, related_name="+")

    class Meta:
        ordering = ["date", "created_at"]

    @property
    def unable(self) -> bool:
        return self.value is None

    @property
    def scale(self) -> Scale:
        return SCALES[Instrument(self.instrument)]
