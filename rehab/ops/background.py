"""The processes that serve no request: a Celery worker for each lane, and the scheduler."""

import os
import secrets
import socket
import warnings
from collections.abc import Callable
from functools import partial

from celery.exceptions import SecurityWarning
from django.conf import settings
from django.utils import timezone
from kombu.transport.sqlalchemy import Transport
from sqlalchemy.pool import NullPool

from rehab.analysis import queue, recovery
from rehab.analysis.models import SCHEDULER, Lane, Process
from rehab.analysis.tasks import expire_tasks
from rehab.celery import app
from rehab.ops import tasks  # noqa: F401  Registers the Celery task, and loads the engine once for all children.
from rehab.ops.chores import HOUR_S, MINUTE_S, repeat
from rehab.ops.database import mind_reserve
from rehab.ops.supervisor import Service
from rehab.recordings.storage import clear_scratch

REPORT_EVERY_S = 5
SWEEP_EVERY_S = 2


def workers(device: str) -> list[Service]:
    return [_service(lane, partial(_work, lane), device if lane == Lane.ANALYSIS else "cpu") for lane in Lane]


def scheduler() -> Service:
    return _service(SCHEDULER, _schedule, "")


def prepare_queue() -> None:
    """Sets the embedded queue up before several processes race to, and drops its old messages."""
    if settings.REDIS_URL:
        return
    Transport.polling_interval = 0.2  # How long an idle worker takes to notice. It rejects this as an option.
    app.conf.broker_transport_options["poolclass"] = NullPool  # So that no connection is left to cross a fork.
    with app.connection_for_write() as broker:
        for lane in Lane:
            broker.default_channel.queue_purge(lane.value)  # type: ignore[attr-defined]


def _service(role: str, run: Callable[[str], None], device: str) -> Service:
    host = socket.gethostname()
    name = f"{role}-{secrets.token_hex(3)}@{host}"  # It outlasts a restart, so the successor knows what to take back.

    def report() -> None:
        Process(name=name, host=host, role=role, device=device, seen_at=timezone.now()).save()

    def start() -> None:
        repeat(report, REPORT_EVERY_S)
        run(name)

    def tidy() -> None:
        recovery.after_shutdown(name)
        clear_scratch(folders_after_s=0)

    return Service(name, start, after_stop=tidy)


def _work(lane: Lane, name: str) -> None:
    recovery.after_crash(name)
    repeat(clear_scratch, MINUTE_S)
    queue.wake(lane)
    warnings.simplefilter("ignore", SecurityWarning)  # As root, it advises an option that `rehab` does not have.
    os.environ["CELERY_SKIP_CHECKS"] = "1"  # They would import every view.
    # One process, one thing at a time: an analysis already uses every core, and CUDA does not survive a fork.
    quiet = {"quiet": True, "without_gossip": True, "without_mingle": True, "without_heartbeat": True}
    app.Worker(hostname=name, queues=[lane.value], pool_cls="solo", concurrency=1, **quiet).start()


def _schedule(name: str) -> None:
    for chore in (expire_tasks, _forget_the_dead):
        repeat(chore, HOUR_S)
    repeat(mind_reserve, SWEEP_EVERY_S)
    repeat(recovery.sweep, SWEEP_EVERY_S).join()


def _forget_the_dead() -> None:
    Process.objects.exclude(pk__in=recovery.living()).delete()
