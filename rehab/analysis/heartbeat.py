"""Shows, from a thread of its own, that a worker is alive and how far it has come. Ends one that hangs."""

import faulthandler
import logging
from threading import Event, Thread
from typing import Self

from django.db import DatabaseError, connection
from django.utils import timezone

from rehab.analysis import queue
from rehab.analysis.models import Work

logger = logging.getLogger(__name__)

INTERVAL_S = 1.0

# Work that reports no progress for this long, plus a share of its video's length, has hung.
# The share allows for fetching the original from S3 and for joining the pieces.
STALLED_AFTER_S = 120.0
STALLED_AFTER_SHARE = 0.25

STANDARD_ERROR = 2


class Heartbeat:
    def __init__(self, work: Work, *, video_s: float) -> None:
        self._work = work
        self._patience_s = STALLED_AFTER_S + STALLED_AFTER_SHARE * video_s
        self._done = 0.0
        self._advanced, self._claim_lost, self._stopping = Event(), Event(), Event()
        self._thread = Thread(target=self._beat, daemon=True)

    def __enter__(self) -> Self:
        self._wind_watchdog()
        self._thread.start()
        return self

    def __exit__(self, *exception: object) -> None:
        self._stopping.set()
        self._thread.join()
        faulthandler.cancel_dump_traceback_later()

    def progress(self, done: float) -> None:
        """The engine's callback. It stops the engine, by raising, when the work is no longer ours."""
        if self._claim_lost.is_set():
            raise queue.ClaimLostError
        self._done = done
        self._advanced.set()

    def _beat(self) -> None:
        while not self._stopping.wait(INTERVAL_S):
            if self._advanced.is_set():
                self._wind_watchdog()
            try:
                if not queue.held(self._work).update(heartbeat_at=timezone.now(), done=self._done):
                    self._claim_lost.set()
            except DatabaseError as error:
                logger.warning("A heartbeat was missed: %s", error)
                connection.close()
        connection.close()

    def _wind_watchdog(self) -> None:
        """Nothing can interrupt a decoder that hangs. This ends the process even if the decoder holds the GIL."""
        self._advanced.clear()
        faulthandler.dump_traceback_later(self._patience_s, exit=True, file=STANDARD_ERROR)
