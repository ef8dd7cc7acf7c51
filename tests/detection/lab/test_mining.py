import av
import numpy as np
import pytest

from detection.hands.detect import WEIGHTS, Detections
from detection.lab.examples import Example, Label
from detection.lab.mining import Teacher, carried, mistaken
from detection.results import Owner, Side
from detection.video import read_picture

HAND, ELSEWHERE = (10, 10, 30, 30), (40, 40, 60, 60)
LEFT = Label(HAND, Side.LEFT, Owner.WEARER, holding=True)


def seeing(*boxes, score=0.9):
    """A teacher that takes every box for someone else's right hand."""
    ones = np.ones(len(boxes))
    found = Detections(np.array(boxes, float).reshape(-1, 4), ones * score, ones, ones * 0, ones * 0)
    return lambda _, careful: found


@pytest.fixture
def clip(tmp_path):
    """Each frame's level is twenty times its number."""
    with av.open(tmp_path / "clip.mkv", "w") as file:
        stream = file.add_stream("ffv1", rate=30, width=64, height=64, pix_fmt="bgr0")
        for number in range(9):
            file.mux(stream.encode(av.VideoFrame.from_ndarray(np.full((64, 64, 3), 20 * number, np.uint8))))
        file.mux(stream.encode())
    return tmp_path / "clip.mkv"


def test_a_carried_frame_has_the_teachers_box_and_its_neighbours_side(clip):
    later = Label((14, 10, 34, 30), Side.LEFT, Owner.WEARER, holding=False)
    examples = [Example(clip, 2, (LEFT,)), Example(clip, 8, (later,))]
    [(pixels, labels)] = carried(examples, seeing((11, 9, 32, 31), ELSEWHERE))
    assert pixels.max() == 100
    assert labels == (Label((11, 9, 32, 31), Side.LEFT, Owner.WEARER), Label(ELSEWHERE, clear=False))


@pytest.mark.parametrize("boxes", [(), (ELSEWHERE,)])
def test_a_hand_that_the_teacher_misses_does_not_teach_background(clip, boxes):
    assert not list(carried([Example(clip, 0, (LEFT,)), Example(clip, 8, (LEFT,))], seeing(*boxes)))


def test_nothing_is_carried_between_frames_with_different_hands(clip):
    right = Label(HAND, Side.RIGHT, Owner.WEARER)
    assert not list(carried([Example(clip, 0, (LEFT,)), Example(clip, 8, (right,))], seeing(HAND)))


@pytest.mark.parametrize(
    ("labels", "teacher", "wrong"),
    [
        ((LEFT,), seeing(HAND), False),
        ((LEFT,), seeing(HAND, score=0.3), True),
        ((LEFT,), seeing(HAND, ELSEWHERE), True),
        ((), seeing(), False),
        ((), seeing(HAND), True),
        ((Label(HAND, clear=False),), seeing(), False),
    ],
)
def test_misses_and_false_alarms_are_mined(labels, teacher, wrong):
    assert len(list(mistaken([(np.zeros((64, 64, 3), np.uint8), labels)], teacher))) == wrong


def test_the_teacher_answers_in_the_pictures_own_pixels(footage):
    picture = read_picture(sorted(footage.glob("labelled/egohands/*LIVINGROOM*.jpg"))[0])
    teacher = Teacher(WEIGHTS)
    doubled = teacher(picture.repeat(2, 0).repeat(2, 1), careful=False)
    assert doubled.box[0] == pytest.approx(2 * teacher(picture, careful=False).box[0], abs=10)
