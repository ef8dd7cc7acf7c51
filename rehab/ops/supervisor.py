"""Keeps child processes running, and stops them together.

Children are forked once Django is loaded, so they start at once and share its memory. None needs a graceful end:
a request that is cut off can be repeated, and the database knows what a worker was doing.
"""

import logging
import multiprocessing
import os
import signal
import time
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass
from multiprocessing.connection import wait
from multiprocessing.process import BaseProcess
from threading import Thread

from django.db import connections

logger = logging.getLogger(__name__)

STOP_SIGNALS = (signal.SIGINT, signal.SIGTERM, signal.SIGHUP)
LOOK_EVERY_S = 0.2
RESTART_PAUSE_S = 1  # So that a child that cannot start does not spin.


@dataclass(frozen=True)
class Service:
    name: str
    run: Callable[[], None]
    after_stop: Callable[[], None] = lambda: None


def supervise(services: Sequence[Service], *, started: Callable[[], None]) -> None:
    """Returns when this process is told to stop, with no child left."""
    heard: list[int] = []  # Not an `Event`: a second signal would wait for the lock that the first one holds.
    for number in STOP_SIGNALS:
        if signal.getsignal(number) != signal.SIG_IGN or number != signal.SIGHUP:  # `nohup` ignores it on purpose.
            signal.signal(number, lambda number, _: heard.append(number))
    children = {service: _start(service) for service in services}
    try:
        started()
        while not heard:
            time.sleep(LOOK_EVERY_S)
            for service, child in children.items():
                if not child.is_alive():
                    logger.error("%s ended with status %s, and starts again.", service.name, child.exitcode)
                    _kill(child)
                    time.sleep(RESTART_PAUSE_S)
                    children[service] = _start(service)
    finally:
        for child in children.values():
            _kill(child)
        for service in services:
            service.after_stop()


def _start(service: Service) -> BaseProcess:
    connections.close_all()  # A connection must not cross a fork.
    child = multiprocessing.get_context("fork").Process(target=_run, args=[service], name=service.name)
    child.start()
    assert child.pid is not None
    os.setpgid(child.pid, child.pid)  # Ctrl-C then reaches us alone, and one signal ends the child with its own.
    return child


def _run(service: Service) -> None:
    for number in STOP_SIGNALS:
        signal.signal(number, signal.SIG_DFL)
    Thread(target=_end_with_parent, daemon=True).start()
    service.run()


def _end_with_parent() -> None:
    if parent := multiprocessing.parent_process():
        wait([parent.sentinel])
        os.killpg(os.getpid(), signal.SIGKILL)


def _kill(child: BaseProcess) -> None:
    assert child.pid is not None
    with suppress(ProcessLookupError, PermissionError):  # macOS gives the latter for a group that has ended.
        os.killpg(child.pid, signal.SIGKILL)
    child.join()
