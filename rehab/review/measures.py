"""The one step from what a revision says to its measures. They are stored, so that lists and charts open no run."""

from collections.abc import Sequence
from typing import Any

from pydantic import TypeAdapter

from detection.grasps.measures import ExerciseMeasures, RepetitionMeasures, measure_exercise, repetitions_of
from detection.results import Analysis, Repetition
from rehab.recordings.timeline import Timeline
from rehab.review.content import Attempt, Content, read_repetitions, stored_repetitions
from rehab.review.models import Revision, Standing
from rehab.review.ranges import Range, exclusions, is_excluded, relabelled

_SUMMARY = TypeAdapter(ExerciseMeasures)
_ROWS = TypeAdapter(list[RepetitionMeasures])


def measured(
    content: Content,
    analysis: Analysis | None,
    ranges: Sequence[Range],
    timeline: Timeline,
    *,
    like: Revision | None = None,
) -> Revision:
    """An unsaved revision. `like` is one of the same hand, run and ranges, whose measures are used again."""
    revision = Revision(current=True, **content.fields(timeline))
    content = Content.read(revision, timeline)  # As it will be read back: storing rounds its times.
    excluded = exclusions(ranges)
    revision.excluded = any(start_s <= content.start_s and content.end_s <= end_s for start_s, end_s in excluded)

    kept = [each for each in content.repetitions if not is_excluded(each, excluded)]
    measures = measure_exercise(
        analysis and relabelled(analysis, ranges),
        content.span,
        kept,
        reviewed=content.standing != Standing.PROPOSED,
        unable=content.unable,
        excluded=excluded,
        known=read_rows(like, read_repetitions(like.repetitions, timeline)) if like else None,
    )
    stored_rows = _ROWS.dump_python(list(measures.repetitions), mode="json", exclude={"__all__": {"repetition"}})
    rows = dict(zip((row.repetition for row in measures.repetitions), stored_rows, strict=True))
    revision.summary, revision.rows = _stored_summary(measures), [rows.get(each) for each in content.repetitions]

    if like and (timeline.time_s(like.start), timeline.time_s(like.end)) == (content.start_s, content.end_s):
        revision.proposed, revision.machine_summary = like.proposed, like.machine_summary
    elif analysis:
        found = repetitions_of(content.span, analysis.repetitions)
        proposed = [Attempt.of(each) for each in found if not is_excluded(each, excluded)]
        revision.proposed = stored_repetitions(proposed, timeline)
        proposed = list(read_repetitions(revision.proposed, timeline))
        known = None if ranges else {row.repetition: row for row in measures.repetitions}
        machine = measure_exercise(analysis, content.span, proposed, excluded=excluded, known=known)
        revision.machine_summary = _stored_summary(machine)
    else:
        revision.proposed = []
    return revision


def read_summary(stored: dict[str, Any]) -> ExerciseMeasures:
    """With no repetitions."""
    return _SUMMARY.validate_python(stored | {"repetitions": ()})


def read_rows(revision: Revision, repetitions: Sequence[Attempt]) -> dict[Repetition, RepetitionMeasures]:
    """The measures of those of the revision's repetitions that are not excluded, in order."""
    pairs = zip(revision.rows, repetitions, strict=True)
    rows = _ROWS.validate_python([row | {"repetition": repetition} for row, repetition in pairs if row])
    return {row.repetition: row for row in rows}


def _stored_summary(measures: ExerciseMeasures) -> dict[str, Any]:
    stored: dict[str, Any] = _SUMMARY.dump_python(measures, mode="json", exclude={"repetitions"})
    return stored
