from dataclasses import replace

import pytest

from detection.grasps.measures import measure_exercise
from detection.results import Exercise, Outcome, Repetition, Side
from rehab.review.content import Content
from rehab.review.doubts import exercise_doubt, repetition_doubt

USUAL = [Repetition(Side.LEFT, at_s, at_s + 1, at_s + 2, at_s + 3) for at_s in (0, 10, 20, 30)]
SPAN = Exercise(Side.LEFT, 0, 40)


@pytest.mark.parametrize(
    ("change", "doubt"),
    [
        ({}, None),
        ({"confidence": 0.5}, "unsure"),
        ({"release_s": None, "end_s": None}, "cut_off"),
        ({"outcome": Outcome.DROPPED}, "not_completed"),
        ({"release_s": 34, "end_s": 35}, "long"),
        ({"contact_s": 30.5, "release_s": 31}, "short"),
    ],
)
def test_only_the_odd_repetition_is_doubted(change, doubt):
    measures = measure_exercise(None, SPAN, [*USUAL[:3], replace(USUAL[3], **change)])
    assert [repetition_doubt(row, measures) for row in measures.repetitions] == [None, None, None, doubt]


@pytest.mark.parametrize(
    ("change", "doubt"),
    [
        ({}, None),
        ({"name": ""}, "unnamed"),
        ({"side": Side.UNKNOWN}, "side_unknown"),
        ({"prescribed": 5}, "not_as_prescribed"),
        ({"prescribed": 5, "unable": True}, None),
    ],
)
def test_an_exercise_is_doubted_until_it_can_be_reported(change, doubt):
    content = replace(Content(Side.LEFT, 0, 40, name="ball", prescribed=4), **change)
    assert exercise_doubt(content, measure_exercise(None, SPAN, USUAL)) == doubt
