import cv2
import numpy as np
import pytest

from detection.hands.camera import motion

SIZE_PX = (1280, 720)  # four times the pictures
NO_HANDS = np.zeros((0, 4))


def texture(seed, shape=(180, 320)):
    noise = cv2.GaussianBlur(np.random.default_rng(seed).random(shape), (0, 0), 2)
    return cv2.normalize(noise, None, 0, 255, cv2.NORM_MINMAX, cv2.CV_8U)


def turned(picture, move):
    return cv2.warpAffine(picture, move, picture.shape[::-1], borderMode=cv2.BORDER_REFLECT)


def with_hand(picture, left, top):
    picture = picture.copy()
    picture[top : top + 70, left : left + 70] = texture(1, (70, 70))
    return picture


def test_a_turn_of_the_head_is_measured_in_pixels_of_the_full_picture():
    move = cv2.getRotationMatrix2D((100, 60), 2, 1.01) + np.array([(0, 0, 7), (0, 0, -3)])
    camera, _ = motion(texture(0), turned(texture(0), move), NO_HANDS, SIZE_PX)
    assert camera @ (640, 360, 1) == pytest.approx(4 * move @ (160, 90, 1), abs=0.5)
    assert camera[:, :2] == pytest.approx(move[:, :2], abs=0.002)


def test_a_quick_turn_is_measured_though_near_things_move_further_than_far_ones():
    parallax = np.array([(1.05, 0.08, 0.8), (0, 0.95, 4.5)])
    camera, _ = motion(texture(0), turned(texture(0), parallax), NO_HANDS, SIZE_PX)
    assert camera @ (640, 360, 1) == pytest.approx(4 * parallax @ (160, 90, 1), abs=12)


def test_a_moving_hand_has_its_own_shift_and_is_no_camera_motion():
    before, now = with_hand(texture(0), 100, 50), with_hand(texture(0), 105, 48)
    camera, shifts = motion(before, now, 4.0 * np.array([(105, 48, 175, 118)]), SIZE_PX)
    assert camera == pytest.approx(np.eye(2, 3), abs=0.1)
    assert shifts[0] == pytest.approx([20, -8], abs=0.5)


@pytest.mark.parametrize(
    ("before", "now"),
    [
        (texture(0), texture(2)),
        (texture(0), np.zeros((180, 320), np.uint8)),
        (np.zeros((0, 0), np.uint8), texture(0)),
        (texture(0, (2, 2)), texture(0, (2, 2))),
    ],
    ids=["cut", "covered lens", "first frame", "tiny picture"],
)
def test_motion_that_cannot_be_seen_is_unknown_and_not_zero(before, now):
    assert np.isnan(motion(before, now, NO_HANDS, SIZE_PX)[0]).all()
