"""Whether work is getting done: who is there to do it, and how much is waiting."""

import shutil
from dataclasses import dataclass

from django.conf import settings
from django.db.models import Count, Min, Sum
from django.utils import timezone
from django.utils.translation import gettext as _
from redis import Redis, RedisError

from rehab.analysis import recovery
from rehab.analysis.models import SCHEDULER, UNFINISHED, Job, Lane, Status, Task

LOW_DISK_BYTES = 5 * 10**9  # One full camera card.
REDIS_TIMEOUT_S = 2


@dataclass(frozen=True)
class ProcessHealth:
    name: str
    host: str
    role: str
    device: str
    busy: bool


@dataclass(frozen=True)
class QueueDepth:
    """Of all clinics together, counting what is being worked on."""

    jobs: int
    video_s: float
    oldest_s: float | None
    tasks: int


@dataclass(frozen=True)
class Health:
    ok: bool
    problems: list[str]
    workers: list[ProcessHealth]
    queue: QueueDepth
    free_disk_bytes: int


def health() -> Health:
    busy = {
        name
        for kind in recovery.KINDS
        for name in kind.objects.filter(status=Status.RUNNING).values_list("worker", flat=True)
    }
    workers = [
        ProcessHealth(each.name, each.host, each.role, each.device, each.name in busy) for each in recovery.living()
    ]
    roles = {each.role for each in workers}
    free_bytes = shutil.disk_usage(str(settings.FILE_UPLOAD_TEMP_DIR)).free
    checks = {
        _("No worker is analysing videos."): Lane.ANALYSIS in roles,
        _("No worker is making exports."): Lane.TASKS in roles,
        _("The scheduler is not running, so interrupted work is not taken up again."): SCHEDULER in roles,
        _("Redis does not answer."): _redis_answers(),
        _("The disk is nearly full."): free_bytes >= LOW_DISK_BYTES,
    }
    problems = [problem for problem, passed in checks.items() if not passed]
    return Health(not problems, problems, workers, _queue_depth(), free_bytes)


def _queue_depth() -> QueueDepth:
    jobs = Job.objects.filter(status__in=UNFINISHED)
    totals = jobs.aggregate(jobs=Count("pk"), video_s=Sum("length_s", default=0), since=Min("created_at"))
    oldest_s = totals["since"] and (timezone.now() - totals["since"]).total_seconds()
    return QueueDepth(totals["jobs"], totals["video_s"], oldest_s, Task.objects.filter(status__in=UNFINISHED).count())


def _redis_answers() -> bool:
    if not settings.REDIS_URL:
        return True
    try:
        with Redis.from_url(settings.REDIS_URL, socket_timeout=REDIS_TIMEOUT_S) as redis:
            return bool(redis.ping())
    except RedisError:
        return False
