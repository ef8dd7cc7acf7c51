"""Exercises as they stand now, with their stored measures: what pages and reports show."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from uuid import UUID

from detection.grasps.measures import ExerciseMeasures
from detection.results import Side
from rehab.recordings.models import Session
from rehab.recordings.timeline import Timeline
from rehab.review.content import Content
from rehab.review.measures import read_measures
from rehab.review.models import Revision


@dataclass(frozen=True)
class ExerciseResult(ExerciseMeasures):
    """One exercise of one hand. Times are seconds of the recording's playback copy."""

    id: UUID
    recording: UUID
    revision: int
    name: str | None
    side: Side
    start_s: float
    end_s: float
    prescribed: int | None
    reviewed: bool
    model: str | None


def results_of(sessions: Iterable[Session]) -> defaultdict[UUID, list[ExerciseResult]]:
    """Each session's exercises in order of time, by the session's id. Two queries, however many there are."""
    revisions = (
        Revision.objects.filter(current=True, exercise__recording__session__in=sessions)
        .select_related("exercise__recording", "run")
        .prefetch_related("exercise__recording__files")
    )
    found = [(revision.exercise.recording, result_of(revision)) for revision in revisions]
    results = defaultdict(list)
    for recording, result in sorted(found, key=lambda pair: (pair[0].created_at, pair[1].start_s)):
        results[recording.session_id].append(result)
    return results


def result_of(revision: Revision) -> ExerciseResult:
    recording = revision.exercise.recording
    content = Content.read(revision, Timeline(recording))
    return ExerciseResult(
        id=revision.exercise_id,
        recording=recording.pk,
        revision=revision.number,
        name=content.name or None,
        side=content.side,
        start_s=content.start_s,
        end_s=content.end_s,
        prescribed=content.prescribed,
        reviewed=revision.author_id is not None,
        model=revision.run.model if revision.run else None,
        **vars(read_measures(revision.measures, content)),
    )
