"""One attempt at claimed work, and what the clinician is told when it fails."""

import errno
import logging
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from django.core.exceptions import ValidationError
from django.db import InterfaceError, OperationalError
from django.utils.translation import gettext as _

from detection.models import ModelError
from detection.video import VideoError
from rehab.analysis import queue
from rehab.analysis.heartbeat import Heartbeat
from rehab.analysis.models import Work
from rehab.recordings import storage
from rehab.recordings.originals import check_room

logger = logging.getLogger(__name__)

type Report = Callable[[float], None]


def attempt(work: Work, do: Callable[[Path, Report], None], *, video_s: float) -> None:
    """Calls `do` with a scratch folder and a callback for its progress."""
    with _failing(work), Heartbeat(work, video_s=video_s) as heartbeat, storage.scratch() as folder:
        check_room(0)
        do(folder, heartbeat.progress)


@contextmanager
def _failing(work: Work) -> Iterator[None]:
    try:
        yield
    except OperationalError, InterfaceError:
        raise  # The database is away or full, which is no fault of the video. The sweep brings the work back.
    except Exception as error:
        if queue.held(work).exists():  # Otherwise it was cancelled or erased, and its files may have gone under it.
            queue.fail(work, explain(error, work))


def explain(error: Exception, work: Work) -> str:
    """The cause in words for the clinician. One that we did not foresee is also logged in full."""
    if isinstance(error, VideoError | ModelError):
        return str(error)
    if isinstance(error, ValidationError):
        return " ".join(error.messages)
    if isinstance(error, OSError) and error.errno in (errno.ENOSPC, errno.EDQUOT):
        return _("The server's disk is full. Free some space, then try again.")
    logger.error("%s failed.", work, exc_info=error)
    return _("The server met an internal error (%s). Its log has the details.") % type(error).__name__
