"""Shows, from a thread of its own, that a worker is alive and how far it has come."""

import logging
import os
import time
from threading import Event, Thread
from typing import Self

from django.db import DatabaseError, connection
from django.utils import timezone

from rehab.analysis import queue
from rehab.analysis.models import Step

logger = logging.getLogger(__name__)

INTERVAL_S = 1.0

# Far more than the longest stretch that reports no progress: joining the pieces of a four-hour recording.
STALLED_AFTER_S = 15 * 60


class Heartbeat:
    def __init__(self, step: Step) -> None:
        self._step = step
        self._done_s = 0.0
        self._advanced_at = time.monotonic()
        self._claim_lost = False
        self._stopping = Event()
        self._thread = Thread(target=self._beat, daemon=True)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        self._thread.join()

    def progress(self, done_s: float) -> None:
        """The engine's callback. It stops the engine, by raising, when the step is no longer ours."""
        if self._claim_lost:
            raise queue.ClaimLostError
        self._done_s, self._advanced_at = done_s, time.monotonic()

    def _beat(self) -> None:
        while not self._stopping.wait(INTERVAL_S):
            if time.monotonic() - self._advanced_at > STALLED_AFTER_S:
                # Nothing can interrupt a decoder that hangs. Celery replaces the process and the sweeper retries.
                logger.error("Step %s has stalled; ending its process.", self._step.pk)
                os._exit(1)
            try:
                self._claim_lost = not queue.held(self._step).update(heartbeat_at=timezone.now(), done_s=self._done_s)
            except DatabaseError:
                logger.warning("Step %s missed a heartbeat.", self._step.pk, exc_info=True)
                connection.close()
        connection.close()
