"""The one step from a revision to its measures. They are stored, so that lists and charts open no run's file."""

from typing import Any

from pydantic import TypeAdapter

from detection.grasps.measures import ExerciseMeasures, measure_exercise, repetitions_of
from detection.results import Analysis
from rehab.review.content import Content

_STORED = TypeAdapter(ExerciseMeasures)


def measure(content: Content, analysis: Analysis | None, *, reviewed: bool) -> dict[str, Any]:
    """The value of `Revision.measures`. It leaves out the repetitions' own times, which the marks hold."""
    measures = measure_exercise(analysis, content.span, content.repetitions, reviewed=reviewed, unable=content.unable)
    stored: dict[str, Any] = _STORED.dump_python(
        measures, mode="json", exclude={"repetitions": {"__all__": {"repetition"}}}
    )
    return stored


def read_measures(stored: dict[str, Any], content: Content) -> ExerciseMeasures:
    pairs = zip(stored["repetitions"], repetitions_of(content.span, content.repetitions), strict=True)
    rows = [row | {"repetition": repetition} for row, repetition in pairs]
    return _STORED.validate_python(stored | {"repetitions": rows})
