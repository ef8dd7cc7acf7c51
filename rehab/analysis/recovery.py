"""Takes work back from workers that have gone, and makes up for messages that were lost."""

from datetime import timedelta

from django.db import transaction
from django.db.models import F, QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from rehab.analysis import queue
from rehab.analysis.models import Process, Stage, Status, Step, Task, Work

# Thirty missed heartbeats: a busy worker can miss a few.
PRESUMED_DEAD_AFTER = timedelta(seconds=30)

# Enough to outlast a power cut or two. A video that kills its worker every time then fails alone.
MAX_ATTEMPTS = 3

KINDS = (Step, Task)


def living() -> QuerySet[Process]:
    return Process.objects.filter(seen_at__gte=timezone.now() - PRESUMED_DEAD_AFTER)


def sweep() -> None:
    """Call it every few seconds."""
    for kind in KINDS:
        running = kind.objects.filter(status=Status.RUNNING)
        for work in running.filter(heartbeat_at__lt=timezone.now() - PRESUMED_DEAD_AFTER):
            _retry(work)
        if waiting := kind.objects.filter(status=Status.QUEUED).count():
            idle = living().filter(role=kind.lane).exclude(name__in=running.values("worker"))
            queue.wake(kind.lane, min(waiting, idle.count()))


def after_crash(worker: str) -> None:
    """For a worker that is known to have died, so that its work need not wait for the sweep."""
    for kind in KINDS:
        for work in kind.objects.filter(status=Status.RUNNING, worker=worker):
            _retry(work)


def after_shutdown(worker: str) -> None:
    """Gives back the work of a worker that was told to stop, which does not count as an attempt."""
    for kind in KINDS:
        unfinished = kind.objects.filter(status=Status.RUNNING, worker=worker)
        unfinished.update(status=Status.QUEUED, attempts=F("attempts") - 1)
    Process.objects.filter(name=worker).delete()


@transaction.atomic
def _retry(work: Work) -> None:
    error = _("The worker stopped unexpectedly %d times on this video.") % MAX_ATTEMPTS
    if work.attempts < MAX_ATTEMPTS:
        queue.held(work).update(status=Status.QUEUED)
    elif isinstance(work, Step) and work.stage != Stage.PLAN and work.attempts == MAX_ATTEMPTS:
        # One more try, with no analysis: the video may still be playable, and can then be marked by hand.
        job = queue.locked_job(work)
        if job and queue.held(work).update(status=Status.QUEUED):
            job.error = error
            job.save()
    else:
        queue.fail(work, error)
