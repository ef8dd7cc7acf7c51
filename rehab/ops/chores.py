"""Small things that a process does again and again, beside its work."""

import logging
import time
from collections.abc import Callable
from threading import Thread

from django.db import connection

logger = logging.getLogger(__name__)

MINUTE_S, HOUR_S = 60, 3600


def repeat(chore: Callable[[], object], every_s: float) -> Thread:
    """Does the chore now and for ever, on a thread. A failure, as when the database is away, costs only that turn."""

    def loop() -> None:
        while True:
            try:
                chore()
            except Exception:
                logger.exception("%s failed, and will be tried again.", chore.__name__)
                connection.close()
            if every_s >= MINUTE_S:  # The database may well have dropped it by then.
                connection.close()
            time.sleep(every_s)

    thread = Thread(target=loop, daemon=True)
    thread.start()
    return thread
