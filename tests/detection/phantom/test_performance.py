from dataclasses import replace

import numpy as np
import pytest
from scipy.signal import find_peaks

from detection.phantom.performance import Performance
from detection.phantom.script import Distractor, Script
from detection.results import Outcome, Owner, Side


def perform(**fields):
    return Performance(np.random.default_rng(0), Script(**{"count": 1, "variation": 0} | fields))


def frame_at(performance, time_s):
    return int(np.searchsorted(performance.time_s, time_s))


def ball_at(performance, time_s):
    return performance.things(frame_at(performance, time_s))[0].solids[0].start


def reach_speeds(performance):
    (repetition,) = performance.repetitions
    reach = performance.wrist[frame_at(performance, repetition.start_s) : frame_at(performance, repetition.contact_s)]
    return np.linalg.norm(np.diff(reach, axis=0), axis=1)


@pytest.mark.parametrize("repetition_s", [1, 20])
def test_repetitions_follow_one_another_and_take_the_scripted_time(repetition_s):
    repetitions = perform(count=3, repetition_s=repetition_s).repetitions
    events_s = np.array([(each.start_s, each.contact_s, each.release_s, each.end_s) for each in repetitions])
    assert (np.diff(events_s.ravel()) > 0).all()
    assert events_s[:, 2] - events_s[:, 0] == pytest.approx([repetition_s] * 3)


def test_a_pause_halts_the_hand_in_the_air_and_lengthens_the_repetition():
    performance = perform(repetition_s=2, pause_s=1)
    (repetition,) = performance.repetitions
    middle_s = (repetition.contact_s + repetition.release_s) / 2
    assert repetition.release_s - repetition.start_s == pytest.approx(3)
    assert ball_at(performance, middle_s - 0.4) == pytest.approx(ball_at(performance, middle_s + 0.4))
    assert ball_at(performance, middle_s)[2] > ball_at(performance, 0)[2] + 0.03


@pytest.mark.parametrize("side", [Side.LEFT, Side.RIGHT])
def test_the_object_moves_only_in_the_hold_and_stays_in_the_trembling_hand(side):
    performance = perform(side=side, tremor_m=0.005)
    (repetition,) = performance.repetitions
    assert ball_at(performance, 0) == pytest.approx(ball_at(performance, repetition.contact_s))
    assert ball_at(performance, repetition.release_s) == pytest.approx(ball_at(performance, repetition.end_s))
    assert np.linalg.norm(ball_at(performance, 0) - ball_at(performance, repetition.end_s)) > 0.1
    for time_s in np.linspace(repetition.contact_s, repetition.release_s - 0.05, 6):
        hand = performance.postures(frame_at(performance, time_s))[0]
        assert hand.holding
        assert np.linalg.norm(hand.landmarks[[4, 8]] - ball_at(performance, time_s), axis=1).max() < 0.06


@pytest.mark.parametrize("side", [Side.LEFT, Side.RIGHT])
def test_every_hand_that_lies_palm_down_has_its_thumb_towards_its_owners_middle(side):
    for posture in perform(side=side, distractors=(Distractor.THERAPIST,)).postures(0):
        own_right = 1 if posture.arm.owner == Owner.WEARER else -1
        wrist, thumb, little = posture.landmarks[[0, 2, 17], 0] * own_right
        assert (wrist > 0) == (thumb < little) == (posture.arm.side == Side.RIGHT)


@pytest.mark.parametrize("segments", [1, 3])
def test_a_reach_has_a_peak_of_speed_for_each_segment(segments):
    assert len(find_peaks(reach_speeds(perform(repetition_s=5, segments=segments)))[0]) == segments


def test_a_small_opening_keeps_the_thumb_nearer_the_index_finger():
    def aperture_m(opening):
        performance = perform(opening=opening)
        landmarks = performance.postures(frame_at(performance, performance.repetitions[0].contact_s - 0.35))[
            0
        ].landmarks
        return np.linalg.norm(landmarks[4] - landmarks[8])

    assert aperture_m(0.1) < aperture_m(1) - 0.02


@pytest.mark.parametrize("distractor", [Distractor.WAVE, Distractor.FIST, Distractor.EMPTY_REACH])
def test_a_gesture_moves_the_hand_but_not_the_object_and_is_no_repetition(distractor):
    performance = perform(count=0, distractors=(distractor,))
    assert np.ptp(performance.wrist, axis=0).max() > 0.04
    assert ball_at(performance, performance.time_s[-1]) == pytest.approx(ball_at(performance, 0))
    assert performance.repetitions == []


def test_the_therapist_moves_the_object_while_the_patient_rests():
    performance = perform(count=0, distractors=(Distractor.THERAPIST,))
    assert np.linalg.norm(ball_at(performance, performance.time_s[-1]) - ball_at(performance, 0)) > 0.1
    assert np.ptp(performance.wrist, axis=0).max() == 0
    assert performance.repetitions == []


def test_drops_and_failed_grasps_are_listed_beside_the_count():
    outcomes = [each.outcome for each in perform(count=2, distractors=tuple(Distractor)).repetitions]
    assert sorted(outcomes) == [Outcome.COMPLETED, Outcome.COMPLETED, Outcome.DROPPED, Outcome.FAILED_GRASP]


def test_sixteen_random_scripts_cover_every_exercise_side_and_mount():
    assert len({(script.exercise, script.side, script.mount) for script in map(Script.random, range(5, 21))}) == 16


@pytest.mark.parametrize(
    ("fields", "cause"),
    [({"side": Side.UNKNOWN}, "left or right"), ({"repetition_s": 0}, "above 0"), ({"size_px": (641, 360)}, "even")],
)
def test_an_impossible_script_is_refused_with_the_cause(fields, cause):
    with pytest.raises(ValueError, match=cause):
        replace(Script(), **fields)
