"""What a worker does with a step: plan the pieces, observe one, or finish the job."""

import errno
import logging
from collections.abc import Callable
from contextlib import ExitStack
from datetime import timedelta
from pathlib import Path

from django.utils.translation import gettext as _

from detection import pipeline
from detection.models import ModelError
from detection.observations import Observations
from detection.results import Analysis
from detection.video import Orientation, Piece, VideoError, cut_into_pieces, join_playback, probe, write_playback
from rehab.analysis import queue
from rehab.analysis.heartbeat import Heartbeat
from rehab.analysis.models import Run, Stage, Status, Step
from rehab.analysis.runs import add_run
from rehab.recordings import storage
from rehab.recordings.services import set_playback

logger = logging.getLogger(__name__)

# The most work that a crash can lose, and the longest that a short video waits behind a long one.
PIECE_S = 60

# A job falls due this many times its video's length after upload: short ones overtake, and long ones still get done.
PATIENCE = 10

Publish = Callable[[Run, Analysis], None]


def work(publish: Publish) -> None:
    """Does steps until none is waiting. `publish` runs in the transaction that stores a new run."""
    while step := queue.claim():
        try:
            with Heartbeat(step) as heartbeat, storage.scratch() as folder:
                match step.stage:
                    case Stage.PLAN:
                        plan(step)
                    case Stage.OBSERVE:
                        observe(step, folder, heartbeat.progress)
                    case Stage.FINISH:
                        finish(step, folder, publish)
        except queue.ClaimLostError:
            logger.info("Step %s was taken back.", step.pk)
        except Exception as error:
            queue.fail(step, explain(error, step))
        except BaseException:
            queue.release(step)
            raise


def plan(step: Step) -> None:
    pieces = []
    for file in step.job.recording.files.all():
        with storage.on_disk(file.original) as path:
            cuts = cut_into_pieces(path, orientation=Orientation(step.job.orientation), length_s=PIECE_S)
        pieces += [(file, piece) for piece in cuts]

    with queue.completing(step) as job:
        for position, (file, piece) in enumerate(pieces):
            length_s = max(0, (piece.end_s or file.stated_duration_s or piece.start_s + PIECE_S) - piece.start_s)
            job.steps.create(
                stage=Stage.OBSERVE,
                position=position,
                file=file,
                start_s=piece.start_s,
                end_s=piece.end_s,
                length_s=length_s,
            )
            job.due_at += timedelta(seconds=length_s * PATIENCE)
        job.save()
        queue.wake(len(pieces) - 1)


def observe(step: Step, folder: Path, progress: Callable[[float], None]) -> None:
    """Reads one piece. If the analysis fails, the playback copy is still made, to be marked by hand."""
    assert step.file is not None
    playback, found, error = folder / "playback.mp4", None, step.job.error
    with storage.on_disk(step.file.original) as path:
        piece = Piece(path, step.start_s, step.end_s, Orientation(step.job.orientation))
        if not error:
            try:
                found = pipeline.observe(piece, playback=playback, progress=progress)
            except (VideoError, queue.ClaimLostError):
                raise
            except Exception as cause:
                error = explain(cause, step)
        if not found:
            write_playback(piece, playback)

    step.length_s = step.done_s = found.duration_s if found else probe(playback).duration_s or step.length_s
    with storage.keeping() as keep:
        step.playback = keep(playback, "pieces")
        if found:
            step.observations = keep(_written(found, folder), "pieces")
        with queue.completing(step) as job:
            step.save(update_fields=["length_s", "done_s", "playback", "observations"])
            job.error = job.error or error
            job.save()
            if not job.steps.exclude(status=Status.DONE).exists():
                job.steps.create(stage=Stage.FINISH)


def finish(step: Step, folder: Path, publish: Publish) -> None:
    pieces = list(step.job.steps.filter(stage=Stage.OBSERVE))
    with ExitStack() as stack:
        join_playback([stack.enter_context(storage.on_disk(piece.playback)) for piece in pieces], folder / "all.mp4")

    analysis, error = None, step.job.error
    if not error:
        try:
            analysis = pipeline.interpret(Observations.join([_observations(piece) for piece in pieces]))
        except Exception as cause:
            error = explain(cause, step)

    with storage.keeping() as keep:
        playback = keep(folder / "all.mp4", "playback")
        result = keep(_written(analysis, folder), "runs") if analysis else ""
        with queue.completing(step) as job:
            set_playback(job.recording, playback, [(piece.file_id, piece.length_s) for piece in pieces])
            if analysis:
                publish(add_run(job, analysis, result), analysis)
            job.error = error
            queue.end(job)


def explain(error: Exception, step: Step) -> str:
    """The cause in words for the clinician. One that we did not foresee is also logged in full."""
    if isinstance(error, VideoError | ModelError):
        return str(error)
    if isinstance(error, OSError) and error.errno == errno.ENOSPC:
        return _("The server's disk is full. Free some space, then try again.")
    logger.error("Job %s failed.", step.job_id, exc_info=error)
    return _("The analysis met an internal error (%s). The server's log has the details.") % type(error).__name__


def _written(result: Observations | Analysis, folder: Path) -> Path:
    with (folder / "result.npz").open("wb") as file:
        result.save(file)
    return folder / "result.npz"


def _observations(piece: Step) -> Observations:
    with piece.observations.open("rb") as file:
        return Observations.load(file)
