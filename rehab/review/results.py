"""Exercises as they stand now, with their stored measures: what pages and reports show."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from detection.grasps.measures import ExerciseMeasures
from detection.results import Repetition, Side
from rehab.recordings.models import Recording, Session
from rehab.recordings.timeline import Timeline
from rehab.review.content import read_repetitions
from rehab.review.measures import read_rows, read_summary
from rehab.review.models import Revision, Standing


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

    Without `repetitions` it is much quicker, and leaves each result's `repetitions` and `proposed` empty.
    """
    recordings = Recording.objects.filter(session__in=sessions).prefetch_related("files")
    timelines = {recording.pk: Timeline(recording) for recording in recordings}
    revisions = Revision.objects.filter(exercise__recording__in=timelines, current=True, deleted=False, excluded=False)
    if not repetitions:
        revisions = revisions.defer("repetitions", "proposed", "rows")

    by_recording = defaultdict(list)
    for revision in revisions.select_related("exercise", "run").defer("run__settings"):
        recording_id = revision.exercise.recording_id
        by_recording[recording_id].append(_result(revision, timelines[recording_id], repetitions))

    results = defaultdict(list)
    for recording in recordings:
        results[recording.session_id] += sorted(by_recording[recording.pk], key=lambda result: result.start_s)
    return results


def _result(revision: Revision, timeline: Timeline, repetitions: bool) -> ExerciseResult:
    rows = read_rows(revision, read_repetitions(revision.repetitions, timeline)) if repetitions else {}
    return ExerciseResult(
        id=revision.exercise_id,
        recording=revision.exercise.recording_id,
        name=revision.name or None,
        side=Side(revision.side),
        start_s=timeline.time_s(revision.start),
        end_s=timeline.time_s(revision.end),
        prescribed=revision.prescribed,
        unable=revision.unable,
        standing=Standing(revision.standing),
        reviewed=revision.standing == Standing.CONFIRMED,
        model=revision.run.model if revision.run else None,
        machine=read_summary(revision.machine_summary) if revision.machine_summary else None,
        proposed=read_repetitions(revision.proposed, timeline) if repetitions else (),
        **vars(read_summary(revision.summary)) | {"repetitions": tuple(rows.values())},
    )
