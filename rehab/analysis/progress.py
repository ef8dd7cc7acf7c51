"""How far a job has come, and the status that a session takes from its jobs."""

from dataclasses import dataclass

from django.db.models import Case, Exists, OuterRef, QuerySet, Subquery, Value, When

from rehab.analysis import queue
from rehab.analysis.models import Job, Stage, Status, Step
from rehab.recordings.models import Session

# The first seconds, of work and of video, include loading the models, and say little of the pace.
MIN_SAMPLE_S = 3


@dataclass(frozen=True)
class Progress:
    stage: Stage | None  # None while it waits for its turn.
    percent: int
    left_s: int | None = None
    place: int | None = None  # In the queue, from 1, while no worker is on it.


def progress_of(job: Job) -> Progress:
    steps = list(job.steps.all())
    progress = _of_steps(steps)
    if any(step.status == Status.RUNNING for step in steps):
        return progress
    return Progress(None, progress.percent, place=queue.place_of(job))


def _of_steps(steps: list[Step]) -> Progress:
    pieces = [step for step in steps if step.stage == Stage.OBSERVE]
    if not pieces:
        return Progress(Stage.PLAN, 0)
    if any(step.stage == Stage.FINISH for step in steps):
        return Progress(Stage.FINISH, 99)

    done_s = sum(piece.done for piece in pieces)
    to_do_s = sum(max(0, piece.length_s - piece.done) for piece in pieces)
    if not done_s:
        return Progress(Stage.OBSERVE, 0)
    worked_s = sum(_worked_s(piece) for piece in pieces)
    workers = max(1, sum(piece.status == Status.RUNNING for piece in pieces))
    left_s = round(to_do_s * worked_s / done_s / workers) if min(worked_s, done_s) >= MIN_SAMPLE_S else None
    return Progress(Stage.OBSERVE, int(99 * done_s / (done_s + to_do_s)), left_s)


def _worked_s(step: Step) -> float:
    return (step.heartbeat_at - step.started_at).total_seconds() if step.started_at and step.heartbeat_at else 0


def with_status(sessions: QuerySet[Session]) -> QuerySet[Session]:
    """Fills in `status` and `error`, from the latest job of each of a session's recordings."""
    later = Job.objects.filter(recording=OuterRef("recording"), created_at__gt=OuterRef("created_at"))
    jobs = Job.objects.filter(~Exists(later), recording__session=OuterRef("pk"))
    precedence = (Status.RUNNING, Status.QUEUED, Status.FAILED)
    errors = jobs.filter(status=Status.FAILED).values("error")
    return sessions.annotate(  # type: ignore[no-redef]
        status=Case(
            *(When(Exists(jobs.filter(status=status)), then=Value(status.value)) for status in precedence),
            default=Value(Status.DONE.value),
        ),
        error=Subquery(errors[:1]),
    )
