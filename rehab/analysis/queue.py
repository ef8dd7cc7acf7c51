"""Hands each step to one worker, and takes it back from a worker that has died.

The database decides everything, so a message that is lost or delivered twice does no harm.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from rehab.analysis.models import Job, Status, Step
from rehab.celery import app

TASK = "rehab.work"

# Thirty missed heartbeats: a busy worker can miss a few.
PRESUMED_DEAD_AFTER = timedelta(seconds=30)

# Enough to outlast a restart or two. A video that kills its worker every time then fails alone.
MAX_ATTEMPTS = 3


class ClaimLostError(Exception):
    """The step is no longer this worker's: it was handed to another, or its job has ended."""


def wake(workers: int = 1) -> None:
    """Tells workers that there is work, once the current transaction has committed."""
    for _worker in range(workers):
        transaction.on_commit(lambda: app.send_task(TASK), robust=True)


def claim() -> Step | None:
    """Takes the waiting step that is due first."""
    while step := Step.objects.filter(status=Status.QUEUED).order_by("job__due_at", "position").first():
        now = timezone.now()
        won = Step.objects.filter(pk=step.pk, status=Status.QUEUED, attempts=step.attempts).update(
            status=Status.RUNNING, attempts=F("attempts") + 1, started_at=now, heartbeat_at=now, done_s=0
        )
        if won:
            Job.objects.filter(pk=step.job_id, status=Status.QUEUED).update(status=Status.RUNNING)
            step.status, step.attempts = Status.RUNNING, step.attempts + 1
            return step
    return None


def held(step: Step) -> QuerySet[Step]:
    """The step's row for as long as this claim on it lasts. Every write of a worker goes through it."""
    return Step.objects.filter(pk=step.pk, status=Status.RUNNING, attempts=step.attempts)


@contextmanager
def completing(step: Step) -> Iterator[Job]:
    """A transaction that marks the step done, with its job locked and fresh. Raises ClaimLostError."""
    with transaction.atomic():
        job = Job.objects.select_for_update().filter(pk=step.job_id).first()
        if not (job and held(step).update(status=Status.DONE, heartbeat_at=timezone.now())):
            raise ClaimLostError
        yield job


def end(job: Job) -> None:
    """Closes a job, as failed if it has an error. Its steps go, which stops any worker still on one."""
    job.status = Status.FAILED if job.error else Status.DONE
    job.save()
    for step in job.steps.all():
        transaction.on_commit(step.delete_files, robust=True)
    job.steps.all().delete()


def fail(step: Step, error: str) -> None:
    with suppress(ClaimLostError), completing(step) as job:
        job.error = error
        end(job)


def release(step: Step) -> None:
    """Gives a step back at shutdown, which does not count as an attempt."""
    held(step).update(status=Status.QUEUED, attempts=F("attempts") - 1)


def sweep() -> None:
    """Requeues the steps of dead workers, and makes up for lost messages. Call it every few seconds."""
    running = Step.objects.filter(status=Status.RUNNING)
    for step in running.filter(heartbeat_at__lt=timezone.now() - PRESUMED_DEAD_AFTER):
        if step.attempts < MAX_ATTEMPTS:
            held(step).update(status=Status.QUEUED)
        else:
            fail(step, _("The analysis stopped unexpectedly %d times on this video.") % MAX_ATTEMPTS)
    if Step.objects.filter(status=Status.QUEUED).exists() and not running.exists():
        wake()
