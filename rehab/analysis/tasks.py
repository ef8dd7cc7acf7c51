"""Work on a recording that is too slow for a request: any function, run by a worker, with progress and a file."""

from collections.abc import Callable
from datetime import timedelta
from functools import partial
from pathlib import Path
from typing import Any

from django.db import transaction
from django.utils import timezone
from django.utils.module_loading import import_string
from django.utils.translation import gettext as _

from rehab.analysis import queue
from rehab.analysis.attempts import Report, attempt
from rehab.analysis.models import UNFINISHED, Lane, Status, Task
from rehab.clinics.models import Member
from rehab.recordings import storage
from rehab.recordings.models import Recording

KEPT_FOR = timedelta(days=1)

# It is given a scratch folder and a callback for the share done, and may return a file to offer for download.
type Function = Callable[[Task, Path, Report], Path | None]


@transaction.atomic
def start_task(
    *,
    recording: Recording,
    member: Member,
    function: Function,
    title: str,
    arguments: dict[str, Any],
    download_name: str = "",
) -> Task:
    """Queues a module-level function. Asking again while it is under way gives the same task."""
    queue.lock(recording.pk)
    call = {"function": f"{function.__module__}.{function.__name__}", "member": member}
    for task in recording.tasks.filter(status__in=UNFINISHED, **call):
        if task.arguments == arguments:
            return task
    queue.wake(Lane.TASKS)
    return recording.tasks.create(title=title, arguments=arguments, download_name=download_name, **call)


def cancel_task(task: Task) -> None:
    Task.objects.filter(pk=task.pk, status__in=UNFINISHED).update(status=Status.FAILED, error=_("It was cancelled."))
    task.refresh_from_db()


def expire_tasks() -> None:
    ended = Task.objects.exclude(status__in=UNFINISHED).exclude(heartbeat_at__gt=timezone.now() - KEPT_FOR)
    storage.delete_with_files(ended.filter(created_at__lt=timezone.now() - KEPT_FOR))


def work(worker: str) -> None:
    """Does tasks until none is waiting."""
    while task := queue.claim_task(worker):
        video_s = Recording.objects.filter(pk=task.recording_id).values_list("duration_s", flat=True).first()
        attempt(task, partial(_do, task), video_s=video_s or 0)


def _do(task: Task, folder: Path, progress: Report) -> None:
    made = import_string(task.function)(task, folder, progress)
    with storage.keeping() as keep, queue.completing_task(task, file=keep(made, "exports") if made else ""):
        pass
