"""What a worker does with a step: plan the pieces, observe one, or finish the job."""

from collections.abc import Callable, Iterator
from contextlib import ExitStack, closing
from functools import partial
from pathlib import Path

from django.db.models.fields.files import FieldFile
from django.utils.translation import gettext as _

from detection import pipeline
from detection.hands.detect import WEIGHTS
from detection.models import ModelError
from detection.observations import Observations
from detection.results import Analysis
from detection.video import Orientation, Piece, VideoError, cut_into_pieces, join_playback, probe, write_playback
from rehab.analysis import queue
from rehab.analysis.attempts import Report, attempt, explain
from rehab.analysis.models import Run, Stage, Status, Step
from rehab.analysis.runs import add_run, current_run, model_in_use
from rehab.recordings import storage
from rehab.recordings.services import set_playback

# A piece is the most work that a crash can lose, and the longest that a short video waits behind a long one.
# This much 1080p30 takes about 20 s on two cores; video with more pixels a second is cut shorter.
PIECE_S = 45.0
USUAL_PIXELS_PER_S = 1920 * 1080 * 30

type Publish = Callable[[Run, Analysis], None]


class Fetched:
    """Keeps the stored file in use on disk, so that a worker fetches it from S3 once and not once a piece."""

    def __init__(self) -> None:
        self._name, self._stack = "", ExitStack()

    def path(self, stored: FieldFile) -> Path:
        if stored.name != self._name:
            self.close()
            self._path = self._stack.enter_context(storage.on_disk(stored))
            self._name = str(stored)
        return self._path

    def close(self) -> None:
        self._name = ""
        self._stack.close()


def work(worker: str, publish: Publish) -> None:
    """Does steps until none is waiting. `publish` runs in the transaction that stores a new run."""
    with closing(Fetched()) as originals, closing(Fetched()) as models:
        while step := queue.claim_step(worker):
            attempt(step, partial(_do, step, originals, models, publish), video_s=step.job.length_s)


def _do(step: Step, originals: Fetched, models: Fetched, publish: Publish, folder: Path, progress: Report) -> None:
    if step.job.error and current_run(step.job.recording):
        queue.fail(step, step.job.error)  # The last result stays, with the playback copy that it fits.
    elif step.stage == Stage.PLAN:
        plan(step, originals)
    elif step.stage == Stage.OBSERVE:
        observe(step, originals, models, folder, progress)
    else:
        finish(step, folder, publish)


def plan(step: Step, originals: Fetched) -> None:
    pieces: list[Step] = []
    for file in step.job.recording.files.all():
        path = originals.path(file.original)
        info = probe(path)
        piece_s = PIECE_S * min(1, USUAL_PIXELS_PER_S / (info.width_px * info.height_px * info.frame_rate))
        for cut in cut_into_pieces(path, length_s=piece_s):
            length_s = max(0, (cut.end_s or info.duration_s or cut.start_s + piece_s) - cut.start_s)
            where = {"file": file, "start_s": cut.start_s, "end_s": cut.end_s, "length_s": length_s}
            pieces.append(Step(job_id=step.job_id, stage=Stage.OBSERVE, position=len(pieces), **where))

    with queue.completing(step) as job:
        Step.objects.bulk_create(pieces)
        job.model = model_in_use(job.recording.session.patient.clinic_id)
        queue.schedule(job, length_s=sum(piece.length_s for piece in pieces))


def observe(step: Step, originals: Fetched, models: Fetched, folder: Path, progress: Report) -> None:
    """Reads one piece. If the analysis fails, the playback copy is still made, to be marked by hand."""
    assert step.file is not None
    piece = Piece(originals.path(step.file.original), step.start_s, step.end_s, Orientation(step.job.orientation))
    playback, found, error = folder / "playback.mp4", None, step.job.error
    if not error:
        try:
            weights = models.path(step.job.model.file) if step.job.model else WEIGHTS
            found = pipeline.observe(piece, playback=playback, progress=progress, weights=weights)
        except VideoError, queue.ClaimLostError:
            raise
        except Exception as cause:
            error = explain(cause, step)
    if not found:
        write_playback(piece, playback)

    step.length_s = step.done = found.duration_s if found else probe(playback).duration_s or step.length_s
    with storage.keeping() as keep:
        step.playback = keep(playback, "pieces")
        if found:
            step.observations = keep(_written(found, folder), "pieces")
        with queue.completing(step) as job:
            step.save(update_fields=["length_s", "done", "playback", "observations"])
            job.error = job.error or error
            job.save()
            if not job.steps.exclude(status=Status.DONE).exists():
                job.steps.create(stage=Stage.FINISH)


def finish(step: Step, folder: Path, publish: Publish) -> None:
    pieces = list(step.job.steps.filter(stage=Stage.OBSERVE))
    analysis, error = None, step.job.error
    if not error:
        try:
            analysis = pipeline.interpret(Observations.join(_observed(pieces)))
        except Exception as cause:
            if current_run(step.job.recording):
                raise
            error = explain(cause, step)

    with ExitStack() as stack:
        join_playback([stack.enter_context(storage.on_disk(piece.playback)) for piece in pieces], folder / "all.mp4")
    with storage.keeping() as keep:
        playback = keep(folder / "all.mp4", "playback")
        result = keep(_written(analysis, folder), "runs") if analysis else ""
        with queue.completing(step) as job:
            set_playback(job.recording, playback, [(piece.file_id, piece.length_s) for piece in pieces])
            if analysis:
                publish(add_run(job, analysis, result), analysis)
            job.error = error
            queue.end(job)


def _written(result: Observations | Analysis, folder: Path) -> Path:
    with (folder / "result.npz").open("wb") as file:
        result.save(file)
    return folder / "result.npz"


def _observed(pieces: list[Step]) -> Iterator[Observations]:
    models = set()
    for seen in map(_observations, pieces):
        models.add(seen.model)
        if len(models) > 1:  # An upgrade can bring other built-in weights between two pieces.
            raise ModelError(_("The detector changed while this video was being analysed. Analyse it again."))
        yield seen


def _observations(piece: Step) -> Observations:
    with piece.observations.open("rb") as file:
        return Observations.load(file)
