from django.db import models
from django.db.models import Q
from django.utils.translation import gettext_lazy as _

from rehab.clinics.models import Record
from rehab.recordings.models import Orientation, Recording, VideoFile


class Status(models.TextChoices):
    QUEUED = "queued", _("Waiting")
    RUNNING = "running", _("Analysing")
    DONE = "done", _("Analysed")
    FAILED = "failed", _("Failed")


UNFINISHED = (Status.QUEUED, Status.RUNNING)


class Job(Record):
    """One analysis of a recording. This row is the truth; a message on the queue only wakes a worker."""

    clinic_path = "recording__session__patient__clinic"

    recording = models.ForeignKey(Recording, models.CASCADE, related_name="jobs")
    orientation = models.CharField(max_length=24, choices=Orientation)
    status = models.CharField(max_length=16, choices=Status, default=Status.QUEUED, db_index=True)
    error = models.TextField(blank=True, help_text="For the clinician. Once set, only the playback copy is made.")
    due_at = models.DateTimeField(help_text="Its place in the queue.")

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint(
                fields=["recording"], condition=Q(status__in=UNFINISHED), name="one_unfinished_job_a_recording"
            )
        ]

    @property
    def unfinished(self) -> bool:
        return self.status in UNFINISHED


class Stage(models.TextChoices):
    PLAN = "plan", _("Reading the video")
    OBSERVE = "observe", _("Finding hands")
    FINISH = "finish", _("Counting grasps")


class Step(Record):
    """What a worker claims. A job is one step that plans, one for each piece of video, and one that finishes."""

    clinic_path = "job__recording__session__patient__clinic"

    job = models.ForeignKey(Job, models.CASCADE, related_name="steps")
    stage = models.CharField(max_length=16, choices=Stage)
    position = models.PositiveIntegerField(default=0)
    status = models.CharField(max_length=16, choices=Status, default=Status.QUEUED, db_index=True)
    attempts = models.PositiveSmallIntegerField(default=0)
    started_at = models.DateTimeField(null=True)
    heartbeat_at = models.DateTimeField(null=True)

    # The piece of video, and what became of it.
    file = models.ForeignKey(VideoFile, models.CASCADE, null=True, related_name="+")
    start_s = models.FloatField(default=0)
    end_s = models.FloatField(null=True)
    length_s = models.FloatField(default=0, help_text="An estimate until the step is done.")
    done_s = models.FloatField(default=0)
    playback = models.FileField(blank=True)
    observations = models.FileField(blank=True)

    class Meta:
        ordering = ["position"]
        constraints = [models.UniqueConstraint(fields=["job", "stage", "position"], name="one_step_a_position")]

    def delete_files(self) -> None:
        self.playback.delete(save=False)
        self.observations.delete(save=False)


class Run(Record):
    """What one job found. It never changes, except that a later run takes over as the current one."""

    clinic_path = "recording__session__patient__clinic"

    recording = models.ForeignKey(Recording, models.CASCADE, related_name="runs")
    current = models.BooleanField()
    model = models.CharField(max_length=120)
    settings = models.JSONField()
    result = models.FileField(help_text="A `detection.results.Analysis`.")

    class Meta:
        ordering = ["created_at"]
        constraints = [
            models.UniqueConstraint(fields=["recording"], condition=Q(current=True), name="one_current_run_a_recording")
        ]
