from dataclasses import fields

import numpy as np
import pytest

from detection.hands.follow import follow
from detection.observations import Sightings
from detection.results import Owner, Side

RATE = 30
SHAPES = {"shift": (2,), "landmarks": (21, 2), "world_landmarks": (21, 3)}


def hand(frames, x, y=300, *, right=0.95, wearer=0.95, score=0.8):
    """A box of 100 px. Each argument is one value, or one for each frame."""
    frames = np.array(frames)
    x, y, right, wearer, score = (np.broadcast_to(v, len(frames)).astype(float) for v in (x, y, right, wearer, score))
    known = {"frame": frames, "box": np.column_stack([x, y, x + 100, y + 100]), "score": score}
    known |= {"right": right, "wearer": wearer}
    unknown = {f.name: np.full((len(frames), *SHAPES.get(f.name, ())), np.nan) for f in fields(Sightings)}
    return Sightings(**unknown | known)


def followed(*hands, frames=90):
    sightings = Sightings.join(list(hands))
    return follow(sightings[np.argsort(sightings.frame, kind="stable")], np.arange(frames) / RATE)[0]


def test_a_short_gap_is_filled_and_marked():
    seen = np.r_[0:40, 45:90]
    hands = followed(hand(seen, 2 * seen))
    assert set(hands.track) == {1}
    assert hands.frame[hands.filled].tolist() == [40, 41, 42, 43, 44]
    assert hands.box[:, 0] == pytest.approx(2 * np.arange(90))


def test_a_long_gap_stays_a_gap():
    hands = followed(hand(np.r_[0:30, 60:90], 100))
    assert hands.of_wearer(Side.RIGHT).frame.tolist() == [*range(30), *range(60, 90)]


def test_a_few_frames_with_the_wrong_side_do_not_change_it():
    right = np.where(np.arange(90) // 5 == 8, 0.1, 0.95)
    assert followed(hand(range(90), 100, right=right)).side.tolist() == [Side.RIGHT] * 90


def test_crossing_hands_keep_their_sides():
    step = 6 * np.arange(90)
    hands = followed(hand(range(90), 100 + step, right=0.1), hand(range(90), 640 - step, 310))
    assert hands.of_wearer(Side.LEFT).box[:, 0] == pytest.approx(100 + step)
    assert hands.of_wearer(Side.RIGHT).box[:, 0] == pytest.approx(640 - step)


def test_a_surer_hand_of_someone_else_is_not_the_wearers():
    hands = followed(hand(range(90), 100, wearer=0.1, score=0.95), hand(range(90), 500, score=0.6))
    assert set(hands.of_wearer(Side.RIGHT).box[:, 0]) == {500}
    assert set(hands.owner[hands.box[:, 0] == 100]) == {Owner.OTHER}


def test_a_therapists_hand_that_takes_the_patients_place_does_not_inherit_the_track():
    hands = followed(hand(range(60), 300), hand(range(63, 90), 305, wearer=0.2))
    assert hands.of_wearer(Side.RIGHT).frame.tolist() == list(range(60))
    assert hands.frame[hands.owner == Owner.OTHER].tolist() == list(range(63, 90))


def test_the_wearer_never_has_two_right_hands():
    hands = followed(hand(range(90), 100, score=0.7), hand(range(90), 500, score=0.9))
    assert hands.of_wearer(Side.RIGHT).box[:, 0].tolist() == [500] * 90
    assert not len(hands.of_wearer(Side.LEFT))


def test_even_odds_give_an_unknown_side():
    assert set(followed(hand(range(90), 100, right=0.52)).side) == {Side.UNKNOWN}


def test_a_doubtful_side_is_settled_by_the_other_hand():
    hands = followed(hand(range(90), 100, right=0.52, score=0.7), hand(range(90), 500))
    assert set(hands.of_wearer(Side.LEFT).box[:, 0]) == {100}


def test_a_flicker_is_no_hand():
    assert not len(followed(hand([10, 11], 100)))


def test_weak_boxes_carry_a_track_through_blur_but_make_none_alone():
    score = np.where(np.arange(90) // 10 == 4, 0.12, 0.8)
    hands = followed(hand(range(90), 100, score=score), hand(range(90), 500, score=0.12, right=0.1))
    assert hands.box[:, 0].tolist() == [100] * 90
    assert not hands.filled.any()


def test_a_box_that_takes_in_the_forearm_every_second_frame_stays_one_hand():
    frames = np.arange(90)
    hands = followed(hand(frames, np.where((frames > 30) & (frames % 2), 145, 100)), hand([30], 145, score=0.4))
    assert len(hands) == len(hands.of_wearer(Side.RIGHT)) == 90
    assert set(hands.track) == {1}


def test_a_still_picture_needs_one_sighting():
    assert followed(hand([0], 100), frames=1).side.tolist() == [Side.RIGHT]


def test_poses_between_readings_travel_with_the_box():
    moving = hand(range(90), np.arange(90) ** 2 / 20)
    moving.landmarks[::3] = moving.box[::3, None, :2] + 50
    hands = followed(moving)
    assert hands.landmarks[:88, 0] == pytest.approx(hands.box[:88, :2] + 50, abs=0.05)
    assert np.isnan(hands.landmarks[88:]).all()


def test_boxes_that_differ_in_the_mirror_are_averaged():
    assert followed(hand(range(90), np.tile([100, 120], 45))).box[1:-1, 0] == pytest.approx(110)


def test_a_pose_stays_where_it_was_read_when_its_box_is_steadied():
    jittering = hand(range(90), np.tile([100, 120], 45))
    jittering.landmarks[::3] = 150
    assert followed(jittering).landmarks[::3] == pytest.approx(150, abs=0.01)


def test_poses_confirm_a_hand_that_the_detector_doubts():
    doubted = hand(range(90), 100, score=0.3)
    assert not len(followed(doubted))
    doubted.landmarks[::3] = 150
    assert len(followed(doubted)) == 90


def test_a_lookalike_that_scores_well_now_and_then_is_no_hand():
    assert not len(followed(hand(range(90), 100, score=np.where(np.arange(90) % 20, 0.25, 0.5))))
