"""The one step from what a revision says to its measures. They are stored, so that lists and charts open no run."""

from collections.abc import Collection, Iterable, Sequence
from typing import Any

from pydantic import TypeAdapter

from detection.grasps.measures import ExerciseMeasures, RepetitionMeasures, measure_exercise
from detection.results import Analysis, Repetition
from rehab.recordings.timeline import Timeline
from rehab.review.content import Attempt, Content, attempts_in, read_repetitions, stored_repetitions
from rehab.review.models import Revision, Standing
from rehab.review.ranges import Range, RangeKind, exclusions, relabelled, touches

_SUMMARY = TypeAdapter(ExerciseMeasures)
_ROWS = TypeAdapter(list[RepetitionMeasures])


def measured(
    content: Content,
    analysis: Analysis | None,
    ranges: Sequence[Range],
    timeline: Timeline,
    *,
    earlier: tuple[Revision, Content] | None = None,
    moved: Collection[Range] = (),
) -> Revision:
    """An unsaved revision. What an `earlier` one measured on this run is used again, except where ranges `moved`."""
    revision = Revision(current=True, **content.fields(timeline))
    content = Content.read(revision, timeline)  # As it will be read back: storing rounds its times.
    excluded = exclusions(ranges)
    revision.excluded = any(start_s <= content.start_s and content.end_s <= end_s for start_s, end_s in excluded)

    measures = measure_exercise(
        analysis and relabelled(analysis, ranges),
        content.span,
        [each for each in content.repetitions if not touches(each, excluded)],
        reviewed=content.standing != Standing.PROPOSED,
        unable=content.unable,
        excluded=excluded,
        known=_clear_of(read_rows(earlier[0], earlier[1].repetitions).values(), moved) if earlier else None,
    )
    stored_rows = _ROWS.dump_python(list(measures.repetitions), mode="json", exclude={"__all__": {"repetition"}})
    rows = dict(zip((row.repetition for row in measures.repetitions), stored_rows, strict=True))
    revision.summary, revision.rows = _stored_summary(measures), [rows.get(each) for each in content.repetitions]

    if earlier and earlier[1].span == content.span and not exclusions(moved):
        revision.proposed, revision.machine_summary = earlier[0].proposed, earlier[0].machine_summary
        return revision
    found = attempts_in(content.span, analysis.repetitions) if analysis else []
    revision.proposed = stored_repetitions((each for each in found if not touches(each, excluded)), timeline)
    if analysis:
        proposed, known = read_repetitions(revision.proposed, timeline), _clear_of(measures.repetitions, ranges)
        machine = measure_exercise(analysis, content.span, proposed, excluded=excluded, known=known)
        revision.machine_summary = _stored_summary(machine)
    return revision


def _clear_of(rows: Iterable[RepetitionMeasures], ranges: Iterable[Range]) -> dict[Repetition, RepetitionMeasures]:
    """The rows that these ranges cannot have changed."""
    relabelling = [(each.start_s, each.end_s) for each in ranges if each.kind != RangeKind.EXCLUDE]
    return {row.repetition: row for row in rows if not touches(row.repetition, relabelling)}


def read_summary(stored: dict[str, Any], rows: tuple[RepetitionMeasures, ...] = ()) -> ExerciseMeasures:
    return _SUMMARY.validate_python(stored | {"repetitions": rows})


def read_rows(revision: Revision, repetitions: Sequence[Attempt]) -> dict[Repetition, RepetitionMeasures]:
    """The measures of those of the revision's repetitions that are not excluded, in order."""
    pairs = zip(revision.rows, repetitions, strict=True)
    rows = _ROWS.validate_python([row | {"repetition": repetition} for row, repetition in pairs if row])
    return {row.repetition: row for row in rows}


def _stored_summary(measures: ExerciseMeasures) -> dict[str, Any]:
    stored: dict[str, Any] = _SUMMARY.dump_python(measures, mode="json", exclude={"repetitions"})
    return stored
