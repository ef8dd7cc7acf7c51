"""Hands each piece of work to one worker.

The database decides everything, so a message that is lost or delivered twice does no harm.
"""

from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import timedelta
from typing import Any
from uuid import UUID

from django.db import transaction
from django.db.models import F, Q, QuerySet
from django.db.models.lookups import GreaterThan
from django.utils import timezone

from rehab.analysis.models import UNFINISHED, Job, Lane, Status, Step, Task, Work
from rehab.celery import app
from rehab.recordings import storage
from rehab.recordings.models import Recording

MESSAGE = "rehab.work"

# A video up to this long always goes before a longer one.
SHORT_S = 120

# Beyond that, a job falls due this many times its video's length after upload: shorter ones overtake, but not for ever.
PATIENCE = 10


class ClaimLostError(Exception):
    """The work is no longer this worker's: it was handed to another, cancelled or erased."""


def wake(lane: Lane, workers: int = 1) -> None:
    """Tells workers that there is work, once the current transaction has committed."""
    for _worker in range(workers):
        transaction.on_commit(lambda: app.send_task(MESSAGE, [lane.value], queue=lane.value), robust=True)


def schedule(job: Job, *, length_s: float) -> None:
    job.length_s = length_s
    job.due_at = (job.created_at or timezone.now()) + timedelta(seconds=length_s * PATIENCE)
    job.save()


def place_of(job: Job) -> int:
    """From 1, among the unfinished jobs of all clinics."""
    short, earlier = Q(length_s__lte=SHORT_S), Q(due_at__lt=job.due_at)
    ahead = short & earlier if job.length_s <= SHORT_S else short | earlier
    return 1 + Job.objects.filter(ahead, status__in=UNFINISHED).count()


def claim_step(worker: str = "") -> Step | None:
    long = GreaterThan(F("job__length_s"), SHORT_S)
    step = _claim(Step.objects.select_related("job").order_by(long, "job__due_at", "position"), worker)
    if step:
        Job.objects.filter(pk=step.job_id, status=Status.QUEUED).update(status=Status.RUNNING)
    return step


def claim_task(worker: str = "") -> Task | None:
    return _claim(Task.objects.order_by("created_at"), worker)


def _claim[W: Work](in_order: QuerySet[W], worker: str) -> W | None:
    waiting = in_order.filter(status=Status.QUEUED)
    while work := waiting.first():
        now = timezone.now()
        if (
            waiting.order_by()
            .filter(pk=work.pk, attempts=work.attempts)
            .update(
                status=Status.RUNNING,
                worker=worker,
                attempts=F("attempts") + 1,
                started_at=now,
                heartbeat_at=now,
                done=0,
            )
        ):
            work.status, work.worker, work.attempts = Status.RUNNING, worker, work.attempts + 1
            return work
    return None


def held(work: Work) -> QuerySet[Any]:
    """The work's row for as long as this claim on it lasts. Every write of a worker goes through it."""
    rows = type(work)._default_manager
    return rows.filter(pk=work.pk, status=Status.RUNNING, worker=work.worker, attempts=work.attempts)


def lock(recording_id: UUID) -> Recording | None:
    """Whoever changes a recording's jobs locks the recording first, so that none of them can deadlock."""
    return Recording.objects.select_for_update().filter(pk=recording_id).first()


def locked_job(step: Step) -> Job | None:
    lock(step.job.recording_id)
    return Job.objects.filter(pk=step.job_id).first()


@contextmanager
def completing(step: Step) -> Iterator[Job]:
    """A transaction that marks the step done, with its job locked and fresh. Raises ClaimLostError."""
    with transaction.atomic():
        job = locked_job(step)
        if not (job and held(step).update(status=Status.DONE, heartbeat_at=timezone.now())):
            raise ClaimLostError
        yield job


@contextmanager
def completing_task(task: Task, *, file: str = "") -> Iterator[None]:
    """A transaction that marks the task done, so that what is changed in it happens once. Raises ClaimLostError."""
    with transaction.atomic():
        lock(task.recording_id)
        if not held(task).update(status=Status.DONE, file=file, heartbeat_at=timezone.now()):
            raise ClaimLostError
        yield


def end(job: Job) -> None:
    """Closes a job, as failed if it has an error. Its steps go, which stops any worker still on one."""
    job.status = Status.FAILED if job.error else Status.DONE
    job.save()
    storage.delete_with_files(job.steps.all())


def fail(work: Work, error: str) -> None:
    if not isinstance(work, Step):
        held(work).update(status=Status.FAILED, error=error)
        return
    with suppress(ClaimLostError), completing(work) as job:
        job.error = error
        end(job)
