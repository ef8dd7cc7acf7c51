"""When a hand is read. The network is replaced by one that answers with a hand that points up."""

import numpy as np
import pytest

from detection.hands.detect import Detections
from detection.hands.landmarks import FEATURES, Landmarker
from detection.video import Frame
from detection.video.frame import from_rgb


@pytest.fixture
def frames_read(monkeypatch):
    def run(*, step_px=0, opening=lambda _: 0.5, wearer=1.0, seam=20):
        def network(_crop):
            points = np.zeros((21, 3), np.float32)
            points[9, 1], points[8, 0] = -1, opening(number)
            return points, np.ones(1), np.ones(1), points.copy(), np.zeros(FEATURES)

        monkeypatch.setattr("detection.hands.landmarks.Network", lambda *_, **__: network)
        landmarker, picture, read = Landmarker((640, 360)), from_rgb(np.zeros((36, 64, 3), np.uint8)), []
        for number in range(20):
            box = np.array([[0, 0, 100, 100.0]]) + number * step_px
            found = Detections(box, *np.array([[1], [1], [wearer], [0]]))
            frame = Frame(number / 30, 1 / 30, picture, since_seam=number if number < seam else number - seam)
            if np.isfinite(landmarker.watch(frame, frame.time_s, found).landmarks).all():
                read.append(number)
        return read

    return run


def opens_once(number):
    return 0.5 if number < 8 else 0.8


def test_a_moving_hand_is_read_ten_times_a_second(frames_read):
    assert frames_read(step_px=5) == [0, 2, 5, 8, 11, 14, 17]


def test_a_still_hand_is_read_half_as_often(frames_read):
    assert frames_read() == [0, 5, 11, 17]


def test_a_hand_that_opens_is_read_in_every_frame_until_it_stops(frames_read):
    assert frames_read(step_px=5, opening=opens_once) == [0, 2, 5, 8, 9, 10, 11, 14, 17]


def test_another_persons_opening_is_not_followed_so_closely(frames_read):
    assert frames_read(step_px=5, opening=opens_once, wearer=0) == frames_read(step_px=5)


def test_a_seam_starts_afresh(frames_read):
    assert frames_read(seam=9) == [0, 5, 9, 14]
