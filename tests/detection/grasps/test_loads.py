from dataclasses import replace

import cv2
import numpy as np
import pytest

from detection.grasps.loads import loads
from detection.grasps.trails import trail_of
from detection.grasps.views import Film
from detection.hands.boxes import centres
from detection.snapshots import Snapshots, compressed, reduced
from tests.detection.grasps.acting import HERE, THERE, Move, filmed

FINGERTIPS = np.array([0, -50])  # from the middle of the hand


def load_of(moves, *, carrying):
    """A hand that moves over a patterned table, with a red ball at its fingertips or without."""
    seen = filmed(moves)
    middles = centres(seen.sightings.box)
    table = cv2.resize(np.random.default_rng(0).integers(60, 200, (18, 32, 3), np.uint8), (1280, 720))

    def picture(middle):
        drawn = cv2.circle(table.copy(), middle.astype(int), 35, (220, 160, 130), -1)
        return cv2.circle(drawn, (middle + FINGERTIPS).astype(int), 45, (230, 20, 20), -1) if carrying else drawn

    shots = {frame: compressed(reduced(picture(middles[frame]))) for frame in range(0, len(middles), 5)}
    posed = replace(
        seen.sightings,
        landmarks=np.repeat((middles + FINGERTIPS)[:, None], 21, axis=1),
        world_landmarks=np.tile(np.arange(63.0).reshape(21, 3), (len(middles), 1, 1)),
    )
    return loads(Film(replace(seen, snapshots=Snapshots.of(shots))), trail_of(posed, seen.frames, (1280, 720)))


@pytest.mark.parametrize("length_s", [1, 10])
def test_a_ball_that_travels_with_the_fingers_is_a_load_at_any_pace(length_s):
    assert np.nanmedian(load_of([Move(length_s, HERE), Move(length_s, THERE)], carrying=True)) > 0.5


@pytest.mark.parametrize("length_s", [1, 10])
def test_a_table_that_stays_behind_is_no_load_at_any_pace(length_s):
    assert np.nanmedian(load_of([Move(length_s, HERE), Move(length_s, THERE)], carrying=False)) < -0.5


def test_a_still_hand_shows_nothing():
    assert np.isnan(load_of([Move(3)], carrying=True)).all()
