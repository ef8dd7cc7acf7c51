"""All that there is to review in one recording: what the page shows, and what every correction answers with."""

import datetime
from dataclasses import dataclass
from uuid import UUID

from detection.grasps.measures import ExerciseMeasures
from detection.grasps.values import Measure
from detection.results import GraspType, Outcome, Side
from rehab.analysis import runs
from rehab.analysis.models import Run
from rehab.recordings.models import Recording, Session
from rehab.recordings.timeline import Timeline
from rehab.review.content import Content, extent_s
from rehab.review.doubts import Doubt, exercise_doubt, repetition_doubt
from rehab.review.draft import read_ranges
from rehab.review.links import ClipUrl
from rehab.review.measures import read_rows, read_summary
from rehab.review.models import Action, Change, Revision, Standing
from rehab.review.ranges import Range
from rehab.review.undo import next_to_undo

RECENT_CHANGES = 30
SHOWN_MEASURES = ("time_s", "reach_s", "hold_s", "return_s", "opening", "sparc")  # the rest are for research exports


@dataclass(frozen=True)
class SheetRepetition:
    number: int
    start_s: float | None
    contact_s: float | None
    release_s: float | None
    end_s: float | None
    outcome: Outcome
    grasp_type: GraspType
    checked: bool
    excluded: bool
    counted: bool
    doubt: Doubt | None
    measures: dict[str, Measure]  # empty if it is excluded
    clip_url: str | None


@dataclass(frozen=True)
class SheetExercise:
    id: UUID
    name: str
    side: Side
    start_s: float
    end_s: float
    prescribed: int | None
    unable: bool
    standing: Standing
    excluded: bool
    doubt: Doubt | None
    measures: ExerciseMeasures
    machine: ExerciseMeasures | None
    repetitions: list[SheetRepetition]


@dataclass(frozen=True)
class SheetChange:
    number: int
    action: Action
    author: str | None
    at: datetime.datetime
    undone: bool


@dataclass(frozen=True)
class Sheet:
    version: int
    duration_s: float | None
    model: str | None
    session_reviewed: bool
    exercises: list[SheetExercise]
    ranges: list[Range]
    next_to_undo: SheetChange | None
    recent_changes: list[SheetChange]


def sheet_of(recording: Recording, clip_url: ClipUrl) -> Sheet:
    timeline, run = Timeline(recording), runs.current_run(recording)
    # The version is read first. If a change lands meanwhile, a write is refused rather than misplaced.
    changes = list(recording.changes.select_related("author").reverse()[:RECENT_CHANGES])
    revisions = Revision.objects.filter(exercise__recording=recording, current=True, deleted=False)
    exercises = [_exercise(revision, timeline, run, clip_url) for revision in revisions]
    undoable = next_to_undo(recording)
    return Sheet(
        version=changes[0].number if changes else 0,
        duration_s=recording.duration_s,
        model=run.model if run else None,
        session_reviewed=Session.objects.filter(pk=recording.session_id, reviewed_at__isnull=False).exists(),
        exercises=sorted(exercises, key=lambda exercise: (exercise.start_s, exercise.side)),
        ranges=read_ranges(changes[0] if changes else None, timeline),
        next_to_undo=_change(undoable) if undoable else None,
        recent_changes=[_change(change) for change in changes],
    )


def _exercise(revision: Revision, timeline: Timeline, run: Run | None, clip_url: ClipUrl) -> SheetExercise:
    content, measures = Content.read(revision, timeline), read_summary(revision.summary)
    rows = read_rows(revision, content.repetitions)
    open_to_doubt = content.standing != Standing.CONFIRMED and not revision.excluded
    repetitions = []
    for number, each in enumerate(content.repetitions, 1):
        row = rows.get(each)
        repetitions.append(
            SheetRepetition(
                number,
                *(each.start_s, each.contact_s, each.release_s, each.end_s, each.outcome, each.grasp_type),
                checked=each.checked,
                excluded=row is None,
                counted=bool(row and row.counted),
                doubt=repetition_doubt(row, measures) if row and open_to_doubt and not each.checked else None,
                measures={name: getattr(row, name) for name in SHOWN_MEASURES} if row else {},
                clip_url=clip_url(*extent_s(each)) if row else None,
            )
        )
    doubt = exercise_doubt(content, measures) if open_to_doubt else None
    return SheetExercise(
        revision.exercise_id,
        *(content.name, content.side, content.start_s, content.end_s, content.prescribed, content.unable),
        standing=content.standing,
        excluded=revision.excluded,
        doubt=Doubt.NEW_ANALYSIS if run and content.run_id != run.pk and not revision.excluded else doubt,
        measures=measures,
        machine=read_summary(revision.machine_summary) if revision.machine_summary else None,
        repetitions=repetitions,
    )


def _change(change: Change) -> SheetChange:
    author = change.author.get_full_name() if change.author else None
    return SheetChange(change.number, Action(change.action), author, change.created_at, change.undone)
