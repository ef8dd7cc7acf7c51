"""Exercises as they stand now, with their stored measures: what pages and reports show."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from detection.grasps.measures import ExerciseMeasures
from detection.results import Repetition, Side
from rehab.recordings.models import Recording, Session
from rehab.recordings.timeline import Timeline
from rehab.review.content import read_repetitions
from rehab.review.measures import read_rows, read_summary
from rehab.review.models import Revision, Standing

SUMMARY_COLUMNS = (
    *("exercise_id", "exercise__recording", "run__model"),
    *("name", "side", "start", "end", "prescribed", "unable", "standing", "summary"),
)
DETAIL_COLUMNS = ("repetitions", "rows", "proposed", "machine_summary")


@dataclass(frozen=True)
class ExerciseResult(ExerciseMeasures):
    """One exercise of one hand, without what is excluded. Times are seconds of the recording's playback copy."""

    id: UUID
    recording: UUID
    name: str | None
    side: Side
    start_s: float
    end_s: float
    prescribed: int | None
    unable: bool
    standing: Standing
    reviewed: bool  # a clinician has confirmed it
    model: str | None
    machine: ExerciseMeasures | None  # what the run alone gives for this hand and range, with no rows
    proposed: tuple[Repetition, ...]  # the repetitions behind `machine`


def results_of(sessions: Iterable[Session], *, repetitions: bool = True) -> defaultdict[UUID, list[ExerciseResult]]:
    """Each session's exercises in order of time, by the session's id. Three queries, however many there are.

    Without `repetitions` it is much quicker, and leaves each result's `repetitions`, `machine` and `proposed` empty.
    """
    recordings = Recording.objects.filter(session__in=sessions).prefetch_related("files")
    timelines = {recording.pk: Timeline(recording) for recording in recordings}
    revisions = Revision.objects.filter(exercise__recording__in=timelines, current=True, deleted=False, excluded=False)
    # Plain rows, since a long course has hundreds and model instances would take most of its page's time.
    columns = SUMMARY_COLUMNS + DETAIL_COLUMNS if repetitions else SUMMARY_COLUMNS
    by_recording = defaultdict(list)
    for revision in revisions.values_list(*columns, named=True):
        recording_id = revision.exercise__recording
        by_recording[recording_id].append(_result(revision, timelines[recording_id], repetitions))

    results: defaultdict[UUID, list[ExerciseResult]] = defaultdict(list)
    for recording in recordings:
        results[recording.session_id] += sorted(by_recording[recording.pk], key=lambda result: result.start_s)
    return results


def _result(revision: Any, timeline: Timeline, repetitions: bool) -> ExerciseResult:
    rows = read_rows(revision, read_repetitions(revision.repetitions, timeline)) if repetitions else {}
    return ExerciseResult(
        id=revision.exercise_id,
        recording=revision.exercise__recording,
        name=revision.name or None,
        side=Side(revision.side),
        start_s=timeline.time_s(revision.start),
        end_s=timeline.time_s(revision.end),
        prescribed=revision.prescribed,
        unable=revision.unable,
        standing=Standing(revision.standing),
        reviewed=revision.standing == Standing.CONFIRMED,
        model=revision.run__model,
        machine=read_summary(revision.machine_summary) if repetitions and revision.machine_summary else None,
        proposed=read_repetitions(revision.proposed, timeline) if repetitions else (),
        **vars(read_summary(revision.summary, tuple(rows.values()))),
    )
