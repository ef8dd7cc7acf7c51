import cv2
import numpy as np
import pytest

from detection.hands.boxes import overlaps
from detection.hands.detect import Detector, input_size, merged
from detection.pipeline import interpret, observe_picture
from detection.results import Side
from detection.video import Piece, Reader


@pytest.fixture(scope="module")
def two_hands(footage):
    with Reader(Piece(footage / "clips/taco/brush_brush_plate_20230927_025.mp4")) as reader:
        return next(frame.rgb() for frame in reader if frame.time_s > 0.3)


def hands_in(picture):
    return interpret(observe_picture(np.ascontiguousarray(picture))).hands


def test_both_of_the_wearers_hands_are_found(two_hands):
    hands = hands_in(two_hands)
    (left,), (right,) = (hands.of_wearer(side).box for side in (Side.LEFT, Side.RIGHT))
    assert left[2] < right[0]


def test_a_mirrored_picture_gives_mirrored_hands(two_hands):
    plain, mirrored = hands_in(two_hands), hands_in(two_hands[:, ::-1])
    width = two_hands.shape[1]
    for side, opposite in [(Side.LEFT, Side.RIGHT), (Side.RIGHT, Side.LEFT)]:
        turned_back = mirrored.of_wearer(opposite).box[:, [2, 1, 0, 3]] * [-1, 1, -1, 1] + [width, 0, width, 0]
        assert overlaps(plain.of_wearer(side).box, turned_back).item() > 0.75


def test_boxes_are_in_pixels_of_the_full_picture(two_hands):
    small, large = (hands_in(p).of_wearer(Side.RIGHT) for p in (two_hands, cv2.resize(two_hands, None, fx=2, fy=2)))
    assert overlaps(2 * small.box, large.box).item() > 0.85


def test_landmarks_lie_on_the_hand(two_hands):
    hand = hands_in(two_hands).of_wearer(Side.RIGHT)
    (box,), (points,), (world,) = hand.box, hand.landmarks, hand.world_landmarks
    assert overlaps(box[None], np.r_[points.min(0), points.max(0)][None]).item() > 0.4
    assert 0.05 < np.linalg.norm(world[9] - world[0]) < 0.13


@pytest.mark.parametrize(("wearer", "hands"), [(0.9, 1), (0.1, 2)])
def test_a_box_inside_a_better_one_is_the_same_hand_unless_it_is_someone_elses(wearer, hands):
    with_forearm, fingers = (0, 0, 300, 100, 0.8, 0.9, 0.9, 0), (210, 10, 300, 90, 0.4, 0.9, wearer, 0)
    assert len(merged(np.array([with_forearm, fingers]))) == hands


@pytest.mark.parametrize("level", [0, 128, 255])
def test_a_plain_picture_has_no_hand(level):
    assert Detector((640, 360))(np.full((360, 640, 3), level, np.uint8)).score.max(initial=0) < 0.2


@pytest.mark.parametrize("size_px", [(1920, 1080), (1080, 1920), (1920, 1440), (8, 8), (8000, 16)])
def test_the_input_is_whole_cells_and_of_bounded_cost(size_px):
    width, height = input_size(size_px)
    assert width % 32 == height % 32 == 0
    assert 0 < width * height < 100_000
