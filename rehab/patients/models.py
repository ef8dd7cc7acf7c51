from django.db import models
from django.db.models.functions import Lower
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from rehab.clinics.models import Clinic, Record


class AffectedSide(models.TextChoices):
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
    diagnosis = models.CharField(_("diagnosis"), max_length=200, blank=True)
    affected_side = models.CharField(_("affected side"), max_length=8, choices=AffectedSide, blank=True)

    class Meta:
        ordering = ["name", "record_number"]
        constraints = [models.UniqueConstraint("clinic", Lower("record_number"), name="one_patient_a_record_number")]

    def get_absolute_url(self) -> str:
        return reverse("patient", args=[self.pk])
