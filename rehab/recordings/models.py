from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from rehab.clinics.models import Member, Record
from rehab.patients.models import Patient


class Session(Record):
    """One patient's visit."""

    clinic_path = "patient__clinic"

    patient = models.ForeignKey(Patient, models.CASCADE, related_name="sessions")
    date = models.DateField(_("date"))
    created_by = models.ForeignKey(Member, models.PROTECT, related_name="+")

    # Not stored: `rehab.analysis.progress.with_status` derives them from the jobs.
    status: str
    error: str | None

    class Meta:
        ordering = ["date", "created_at"]

    def get_absolute_url(self) -> str:
        return reverse("session", args=[self.pk])


class Orientation(models.TextChoices):
    """The clinician's correction, applied after the file's own flags."""

    AS_RECORDED = "as_recorded", _("As recorded")
    UPSIDE_DOWN = "upside_down", _("Upside down")
    MIRRORED = "mirrored", _("Mirrored")
    MIRRORED_UPSIDE_DOWN = "mirrored_upside_down", _("Mirrored and upside down")


class Recording(Record):
    """One take of the camera: its files, in order, on one timeline."""

    clinic_path = "session__patient__clinic"

    session = models.ForeignKey(Session, models.CASCADE, related_name="recordings")
    orientation = models.CharField(_("orientation"), max_length=24, choices=Orientation, default="as_recorded")
    exercise_name = models.CharField(max_length=80, blank=True, help_text="Set when it holds only this exercise.")
    playback = models.FileField(blank=True, help_text="The H.264 copy that browsers play.")
    duration_s = models.FloatField(null=True, help_text="Of the playback copy.")

    class Meta:
        ordering = ["created_at"]


class VideoFile(Record):
    """An original, never altered: a whole recording, or one chapter of it."""

    clinic_path = "recording__session__patient__clinic"

    recording = models.ForeignKey(Recording, models.CASCADE, related_name="files")
    position = models.PositiveSmallIntegerField()
    original = models.FileField()
    name = models.CharField(max_length=255, help_text="As uploaded. It may name the patient.")
    size_bytes = models.PositiveBigIntegerField()
    sha256 = models.CharField(max_length=64, db_index=True)
    stated_duration_s = models.FloatField(null=True, help_text="What the file says of itself, if anything.")
    offset_s = models.FloatField(null=True, help_text="Where it starts in the playback copy, once it is in it.")

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["recording", "position"], name="one_file_a_position")]
