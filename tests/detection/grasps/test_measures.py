from dataclasses import replace

import numpy as np
import pytest

from detection.grasps.curves import hand_curves
from detection.grasps.measures import compare_sides, measure_exercise
from detection.grasps.values import Measure, Reason, Spread
from detection.phantom.script import Script
from detection.phantom.videos import truth
from detection.results import Exercise, GraspType, Outcome, Repetition, Side

WHOLE = Exercise(Side.RIGHT, 0, 60)


def repetition(start_s, length_s=3.0, **changes):
    events_s = start_s + np.array([0, 1, length_s, length_s + 0.5])
    return replace(Repetition(Side.RIGHT, *events_s.tolist()), **changes)


@pytest.fixture(scope="module")
def analysis():
    return truth(Script(count=2))


def whole_of(analysis):
    return Exercise(Side.RIGHT, 0, analysis.duration_s)


def without_hands(analysis, start_s, end_s):
    time_s = analysis.frames.time_s[analysis.hands.frame]
    return replace(analysis, hands=analysis.hands[(time_s < start_s) | (time_s >= end_s)])


def test_times_come_from_the_marks_alone():
    found = measure_exercise(None, WHOLE, [repetition(0, 2), repetition(10, 3), repetition(20, 7)])
    assert found.time_s == Spread(3, 2, 7, 3)
    assert (found.reach_s.value, found.hold_s.value, found.return_s.value) == (1, 2, 0.5)
    assert found.sparc.reason == found.coverage.reason == Reason.NOT_ANALYSED


def test_only_whole_unassisted_repetitions_enter_the_count_and_the_medians():
    others = [repetition(10 + 10 * n, 9, outcome=outcome) for n, outcome in enumerate(list(Outcome)[1:])]
    found = measure_exercise(None, WHOLE, [repetition(0), *others, repetition(55, release_s=None, end_s=None)])
    assert (found.count.value, found.attempts, found.success.value) == (1, 4, 0.25)
    assert found.time_s == Spread(3, 3, 3, 1)


def test_the_other_hand_and_other_times_are_left_out():
    found = measure_exercise(None, WHOLE, [repetition(0), repetition(10, side=Side.LEFT), repetition(70)])
    assert [row.repetition for row in found.repetitions] == [repetition(0)]


def test_a_return_that_is_cut_off_costs_only_the_return_time():
    found = measure_exercise(None, WHOLE, [repetition(0, end_s=None)])
    assert (found.count.value, found.return_s.reason) == (1, Reason.EVENT_MISSING)


def test_no_repetition_is_zero_only_if_the_hand_was_in_view_or_a_clinician_says_so(analysis):
    lost = without_hands(analysis, 0, 4)
    assert measure_exercise(analysis, whole_of(analysis), []).count == Measure(0)
    assert measure_exercise(lost, whole_of(lost), []).count == Measure(reason=Reason.HAND_NOT_FOUND)
    assert measure_exercise(lost, whole_of(lost), [], reviewed=True).count == Measure(0)


def test_unable_differs_from_zero():
    found = measure_exercise(None, WHOLE, [], reviewed=True, unable=True)
    assert found.count.reason == found.time_s.reason == found.success.reason == Reason.UNABLE


def test_coverage_is_the_share_of_the_time_with_a_track(analysis):
    lost, exercise = without_hands(analysis, 1, 2), Exercise(Side.RIGHT, 0, 4)
    assert measure_exercise(lost, exercise, []).coverage.value == pytest.approx(0.75)
    assert measure_exercise(lost, exercise, [], excluded=[(0.9, 2.1)]).coverage.value == 1
    assert measure_exercise(lost, exercise, [], excluded=[(0, 4)]).coverage.value is None


def test_known_rows_are_not_measured_again(analysis):
    first = measure_exercise(None, WHOLE, analysis.repetitions).repetitions[0]
    rows = measure_exercise(analysis, WHOLE, analysis.repetitions, known={first.repetition: first}).repetitions
    assert rows[0] is first
    assert rows[1].sparc.value is not None


def test_a_hand_that_barely_opens_measures_narrower(analysis):
    stiff = truth(Script(count=2, opening=0.1))
    wide, narrow = (measure_exercise(each, WHOLE, each.repetitions).opening.value for each in (analysis, stiff))
    assert narrow < 0.85 * wide


def test_with_no_landmarks_only_the_opening_is_withheld(analysis):
    blind = replace(analysis, hands=replace(analysis.hands, world_landmarks=analysis.hands.world_landmarks * np.nan))
    found = measure_exercise(blind, WHOLE, blind.repetitions)
    assert (found.opening.reason, found.count.value, found.sparc.n) == (Reason.FINGERS_HIDDEN, 2, 2)


@pytest.mark.parametrize(
    ("types", "usual"),
    [(["power", "unknown", "unknown"], "power"), (["power", "precision"], "unknown"), (["unknown"], "unknown")],
)
def test_the_grasp_type_is_that_of_most_repetitions_that_have_one(types, usual):
    repetitions = [repetition(10 * n, grasp_type=GraspType(kind)) for n, kind in enumerate(types)]
    assert measure_exercise(None, WHOLE, repetitions).grasp_type == usual


def test_sides_are_compared_only_when_both_have_a_time():
    assert compare_sides(Spread(6.0), Spread(4.0)) == Measure(1.5)
    assert compare_sides(Spread(6.0), None).reason == Reason.NO_OTHER_HAND
    assert compare_sides(Spread(reason=Reason.UNABLE), Spread(4.0)).reason == Reason.UNABLE


def test_a_lost_hand_is_a_gap_in_its_curves_and_not_a_zero(analysis):
    curves = hand_curves(without_hands(analysis, 1, 2), Side.RIGHT)
    rows = list(zip(curves.time_s, curves.speed, curves.opening, curves.tracked, strict=True))
    assert {tuple(row) for time_s, *row in rows if 1.1 < time_s < 1.9} == {(None, None, False)}
    assert all(speed is not None and tracked for time_s, speed, _, tracked in rows if time_s > 2.2)
