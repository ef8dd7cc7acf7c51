from django.db import models
from django.utils.translation import gettext_lazy as _

from rehab.analysis.models import Run
from rehab.clinics.models import Member, Record
from rehab.recordings.models import Recording


class Hand(models.TextChoices):
    LEFT = "left", _("Left hand")
    RIGHT = "right", _("Right hand")
    UNKNOWN = "unknown", _("Side unknown")


class Outcome(models.TextChoices):
    COMPLETED = "completed", _("Completed")
    FAILED_GRASP = "failed_grasp", _("Failed grasp")
    DROPPED = "dropped", _("Dropped")
    ASSISTED = "assisted", _("Assisted")
    NOT_ASSESSABLE = "not_assessable", _("Not assessable")


class Exercise(Record):
    """A range of a recording. All that can be said of it is in its current revision."""

    clinic_path = "recording__session__patient__clinic"

    recording = models.ForeignKey(Recording, models.CASCADE, related_name="exercises")


class Revision(Record):
    """An exercise as it stood after one change. Revisions are only ever added."""

    clinic_path = "exercise__recording__session__patient__clinic"

    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="revisions")
    number = models.PositiveIntegerField()
    current = models.BooleanField()
    author = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", help_text="None is the machine.")
    run = models.ForeignKey(Run, models.RESTRICT, null=True, related_name="+", help_text="What it was measured on.")

    name = models.CharField(max_length=80, blank=True)
    side = models.CharField(max_length=8, choices=Hand)
    prescribed = models.PositiveSmallIntegerField(null=True)
    unable = models.BooleanField(default=False)

    # Times are stored as marks: see `rehab.recordings.timeline`.
    start = models.JSONField()
    end = models.JSONField()
    repetitions = models.JSONField()
    measures = models.JSONField()

    class Meta:
        ordering = ["number"]
        constraints = [
            models.UniqueConstraint(fields=["exercise", "number"], name="one_revision_a_number"),
            models.UniqueConstraint(
                fields=["exercise"], condition=models.Q(current=True), name="one_current_revision_an_exercise"
            ),
        ]
