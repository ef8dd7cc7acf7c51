from django.db import models
from django.utils.translation import gettext_lazy as _

from rehab.analysis.models import Run
from rehab.clinics.models import Member, Record
from rehab.recordings.models import Recording

MOST_PRESCRIBED = 999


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


class Grasp(models.TextChoices):
    POWER = "power", _("Power")
    PRECISION = "precision", _("Precision")
    INTERMEDIATE = "intermediate", _("Intermediate")
    NON_PREHENSILE = "non_prehensile", _("Non-prehensile")
    UNKNOWN = "unknown", _("Unknown")


class Standing(models.TextChoices):
    """How far a clinician stands behind an exercise. A new analysis replaces only the first kind."""

    PROPOSED = "proposed", _("Proposed")
    CORRECTED = "corrected", _("Corrected")
    CONFIRMED = "confirmed", _("Confirmed")


class Action(models.TextChoices):
    ANALYSE = "analyse", _("Analysed the video")
    NAME = "name", _("Named exercises from the prescription")
    ADD_EXERCISE = "add_exercise", _("Added an exercise")
    CHANGE_EXERCISE = "change_exercise", _("Changed an exercise")
    DELETE_EXERCISE = "delete_exercise", _("Deleted an exercise")
    SPLIT_EXERCISE = "split_exercise", _("Split an exercise")
    MERGE_EXERCISES = "merge_exercises", _("Merged two exercises")
    CONFIRM = "confirm", _("Confirmed an exercise")
    CONFIRM_ALL = "confirm_all", _("Confirmed every exercise")
    ACCEPT_PROPOSAL = "accept_proposal", _("Took the new analysis")
    DECLINE_PROPOSAL = "decline_proposal", _("Kept the corrections")
    ADD_REPETITION = "add_repetition", _("Added a repetition")
    CHANGE_REPETITION = "change_repetition", _("Changed a repetition")
    CHECK_REPETITION = "check_repetition", _("Checked a repetition")
    DELETE_REPETITION = "delete_repetition", _("Deleted a repetition")
    SPLIT_REPETITION = "split_repetition", _("Split a repetition")
    MERGE_REPETITIONS = "merge_repetitions", _("Merged two repetitions")
    SWAP = "swap", _("Swapped left and right")
    OTHER_PERSON = "other_person", _("Marked a hand as someone else's")
    EXCLUDE = "exclude", _("Excluded a range")
    REMOVE_RANGE = "remove_range", _("Removed a range")
    CARRY_OVER = "carry_over", _("Made corrections before the recording was split")
    UNDO = "undo", _("Undid a correction")


class Change(Record):
    """One step in a recording's history. Its number is the version that a writer must have seen."""

    clinic_path = "recording__session__patient__clinic"

    recording = models.ForeignKey(Recording, models.CASCADE, related_name="changes")
    number = models.PositiveIntegerField()
    action = models.CharField(max_length=24, choices=Action)
    author = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", help_text="None is the machine.")
    undone = models.BooleanField(default=False)
    ranges = models.JSONField(help_text="Every swapped, disowned and excluded range after this change, in marks.")

    class Meta:
        ordering = ["number"]
        constraints = [models.UniqueConstraint(fields=["recording", "number"], name="one_change_a_number")]


class Exercise(Record):
    """A range of a recording. All that can be said of it is in its current revision."""

    clinic_path = "recording__session__patient__clinic"

    recording = models.ForeignKey(Recording, models.CASCADE, related_name="exercises")


class Revision(Record):
    """An exercise as it stood after one change. Revisions are only ever added."""

    clinic_path = "exercise__recording__session__patient__clinic"

    exercise = models.ForeignKey(Exercise, models.CASCADE, related_name="revisions")
    change = models.ForeignKey(Change, models.CASCADE, related_name="revisions")
    current = models.BooleanField()
    run = models.ForeignKey(Run, models.RESTRICT, null=True, related_name="+", help_text="What it was measured on.")

    standing = models.CharField(max_length=16, choices=Standing)
    deleted = models.BooleanField(default=False)
    name = models.CharField(max_length=80, blank=True)
    side = models.CharField(max_length=8, choices=Hand)
    prescribed = models.PositiveSmallIntegerField(null=True)
    unable = models.BooleanField(default=False)

    # Times are stored as marks: see `rehab.recordings.timeline`.
    start = models.JSONField()
    end = models.JSONField()
    repetitions = models.JSONField()
    proposed = models.JSONField(help_text="The repetitions that the run alone found for this hand and range.")

    excluded = models.BooleanField(default=False, help_text="All of it lies in excluded ranges.")
    summary = models.JSONField()
    machine_summary = models.JSONField(null=True, help_text="Of `proposed`.")
    rows = models.JSONField(help_text="The measures of each repetition, or null for an excluded one.")

    class Meta:
        constraints = [
            models.UniqueConstraint(fields=["exercise", "change"], name="one_revision_a_change"),
            models.UniqueConstraint(
                fields=["exercise"], condition=models.Q(current=True), name="one_current_revision_an_exercise"
            ),
        ]
