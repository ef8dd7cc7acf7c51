"""Splits a recording at its rests into exercises, each with its working hand."""

from collections.abc import Iterable, Sequence
from itertools import pairwise
from statistics import median

from detection.results import Exercise, Repetition, Side

MIN_REST_S = 12.0  # about the least in which one object is put away and the next is brought
REST_OVER_USUAL_GAP = 3.0  # a patient who always rests long between repetitions is still doing one exercise
MAX_PAUSE_S = 45.0  # unless the rest is longer than this

type Span = tuple[float, float]


def propose_exercises(repetitions: Sequence[Repetition], duration_s: float) -> tuple[Exercise, ...]:
    """In order of time. Every repetition lies inside one of its side, and those of one side do not overlap."""
    spans = {side: sorted(_span(each, duration_s) for each in repetitions if each.side == side) for side in Side}
    exercises = (Exercise(side, run[0][0], run[-1][1]) for side in spans for run in _runs(spans[side]))
    return tuple(sorted(exercises, key=lambda exercise: exercise.start_s))


def _span(repetition: Repetition, duration_s: float) -> Span:
    return repetition.start_s or 0.0, duration_s if repetition.end_s is None else repetition.end_s


def _runs(spans: list[Span]) -> Iterable[list[Span]]:
    gaps_s = [later[0] - earlier[1] for earlier, later in pairwise(spans)]
    rest_s = min(max(MIN_REST_S, REST_OVER_USUAL_GAP * median(gaps_s or [0])), MAX_PAUSE_S)
    cuts = [0, *(index + 1 for index, gap_s in enumerate(gaps_s) if gap_s > rest_s), len(spans)]
    return (spans[start:end] for start, end in pairwise(cuts) if spans)
