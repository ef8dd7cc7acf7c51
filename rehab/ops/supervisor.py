"""Runs the web server and a worker as child processes, and stops them together."""

import logging
import signal
import socket
import subprocess
import sys
from collections.abc import Iterator
from contextlib import AbstractContextManager, contextmanager
from threading import Event

from django.conf import settings
from django.db import DatabaseError

from rehab.analysis import queue

logger = logging.getLogger(__name__)

SWEEP_EVERY_S = 5
GRACE_S = 10

# A playing video or an upload holds a thread for as long as it lasts.
WEB_THREADS = 32

Child = subprocess.Popen[bytes]


def web_server(listener: socket.socket) -> AbstractContextManager[Child]:
    options = f"--bind fd://{listener.fileno()} --threads {WEB_THREADS} --log-level warning --no-control-socket"
    return _child(f"gunicorn rehab.wsgi {options}", pass_fds=(listener.fileno(),))


def worker() -> AbstractContextManager[Child]:
    return _child("celery --quiet --app rehab.celery worker --without-gossip --without-mingle --without-heartbeat")


def watch(*children: Child) -> bool:
    """Sweeps the queue until we are told to stop (True) or a child ends (False)."""
    stopping = Event()
    for number in (signal.SIGINT, signal.SIGTERM, signal.SIGHUP):
        signal.signal(number, lambda *_: stopping.set())
    while not stopping.wait(SWEEP_EVERY_S):
        if any(child.poll() is not None for child in children):
            return False
        try:
            queue.sweep()
        except DatabaseError:
            logger.exception("The queue could not be swept.")
    return True


@contextmanager
def _child(module_and_arguments: str, pass_fds: tuple[int, ...] = ()) -> Iterator[Child]:
    command = [sys.executable, "-m", *module_and_arguments.split()]
    # `-m` imports from the working folder, so start in the one that holds this very package.
    child = subprocess.Popen(command, cwd=settings.PACKAGE_DIR.parent, stdin=subprocess.DEVNULL, pass_fds=pass_fds)
    try:
        yield child
    finally:
        child.send_signal(signal.SIGQUIT)  # To gunicorn and Celery alike: stop now. The next start carries on.
        try:
            child.wait(GRACE_S)
        except subprocess.TimeoutExpired:
            child.kill()
            child.wait()
