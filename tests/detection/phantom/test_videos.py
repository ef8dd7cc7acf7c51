import cv2
import numpy as np
import pytest

from detection.phantom.scene import Scene
from detection.phantom.script import Mount, OtherHand, Script
from detection.phantom.videos import truth, write_video
from detection.results import Side
from detection.video import Piece, Reader

SHORT = Script(side=Side.LEFT, count=1, repetition_s=1, rest_s=0.2, size_px=(320, 180), frame_rate=12)


@pytest.fixture(scope="module")
def filmed(tmp_path_factory):
    path = tmp_path_factory.mktemp("phantom") / "short.mp4"
    return path, write_video(SHORT, path)


def test_the_file_has_the_answers_frames_and_the_scenes_colours(filmed):
    path, answer = filmed
    with Reader(Piece(path)) as reader:
        frames = list(reader)
        assert reader.duration_s == pytest.approx(answer.duration_s, abs=1e-3)
    assert [frame.time_s for frame in frames] == pytest.approx(answer.frames.time_s, abs=1e-3)
    assert np.abs(frames[9].rgb().astype(int) - Scene(SHORT).draw(9)[0]).mean() < 5


def test_the_working_hand_travels_and_the_other_rests(filmed):
    _, answer = filmed
    left, right = (answer.hands.of_wearer(side) for side in (Side.LEFT, Side.RIGHT))
    assert len(left) == len(right) == len(answer.frames)
    assert np.ptp(left.box[:, 0]) > 5 * np.ptp(right.box[:, 0])
    assert [exercise.side for exercise in answer.exercises] == [Side.LEFT]


def test_the_truth_alone_agrees_with_the_filmed_answer(filmed):
    (_, answer), undrawn = filmed, truth(SHORT)
    assert undrawn.repetitions == answer.repetitions
    assert np.array_equal(undrawn.hands.landmarks, answer.hands.landmarks)
    assert np.abs(undrawn.hands.box - answer.hands.box).mean() < 2


@pytest.mark.parametrize("mount", Mount)
def test_the_background_moves_as_the_answer_says(mount):
    scene = Scene(Script(mount=mount, count=0, sway_deg=2, other_hand=OtherHand.ABSENT, frame_rate=5, seed=2))
    before, after = (cv2.cvtColor(scene.draw(frame)[0], cv2.COLOR_RGB2GRAY) for frame in (1, 2))
    corners = cv2.goodFeaturesToTrack(before, 200, 0.01, 12)
    tracked = cv2.calcOpticalFlowPyrLK(before, after, corners, None)[0]
    error_px = np.linalg.norm(cv2.transform(corners, scene.camera_movement(2)) - tracked, axis=-1)
    assert len(corners) > 50
    assert np.median(error_px) < 0.25 * np.median(np.linalg.norm(tracked - corners, axis=-1))


def test_a_video_of_rest_alone_has_no_exercise():
    assert truth(Script(count=0, size_px=(64, 36), frame_rate=5)).exercises == ()
