"""From pixels to repetitions, with the shipped networks."""

from dataclasses import replace
from io import BytesIO

import numpy as np
import pytest

from detection import spill
from detection.grasps.measures import measure_exercise
from detection.observations import Observations
from detection.phantom.props import Kind
from detection.phantom.script import Distractor, Mount, OtherHand, Script
from detection.phantom.videos import write_video
from detection.pipeline import interpret, observe
from detection.results import Analysis, Outcome, Side
from detection.video import Orientation, Piece, cut_into_pieces
from detection.video.pieces import SEAM_S

SCRIPT = Script(
    Kind.BALL,
    Side.LEFT,
    Mount.HEAD,
    count=2,
    repetition_s=1.5,
    rest_s=0.5,
    other_hand=OtherHand.STEADYING,
    distractors=(Distractor.DROP, Distractor.EMPTY_REACH),
    seed=12,
)


def observed(piece, folder):
    return observe(piece, playback=folder / "playback.mp4")


def events(repetitions):
    return np.array([(each.contact_s, each.release_s) for each in repetitions if each.outcome == Outcome.COMPLETED])


@pytest.fixture(scope="module")
def exercise(tmp_path_factory):
    video = tmp_path_factory.mktemp("exercise") / "exercise.mp4"
    truth = write_video(SCRIPT, video)
    return video, truth, observed(Piece(video), video.parent)


def test_each_attempt_of_a_rendered_exercise_is_found_with_its_outcome(exercise):
    _, truth, seen = exercise
    found = interpret(seen).repetitions
    assert [(each.side, each.outcome) for each in found] == [(each.side, each.outcome) for each in truth.repetitions]
    assert events(found) == pytest.approx(events(truth.repetitions), abs=0.2)


def test_a_smooth_reach_scores_as_smooth(exercise):
    analysis = interpret(exercise[2])
    measures = measure_exercise(analysis, *analysis.exercises, analysis.repetitions)
    assert (measures.count.value, measures.attempts) == (2, 3)
    assert -1.8 < measures.sparc.value < -1.35


def without_landmarks(seen, **changes):
    unread = {name: getattr(seen.sightings, name) * np.nan for name in ("grip", "landmarks", "world_landmarks")}
    return replace(seen, sightings=replace(seen.sightings, **unread, **changes))


def test_the_count_needs_no_landmarks(exercise):
    _, truth, seen = exercise
    assert events(interpret(without_landmarks(seen)).repetitions) == pytest.approx(events(truth.repetitions), abs=0.2)


def test_a_ball_seen_to_move_shows_each_grasp_when_the_fingers_tell_nothing(exercise):
    """Nothing then shows when the second one slips out, so its release and outcome are not known."""
    _, truth, seen = exercise
    found = interpret(without_landmarks(seen, holding=np.full(len(seen.sightings), 0.5))).repetitions
    assert [each.contact_s for each in found] == pytest.approx([each.contact_s for each in truth.repetitions], abs=0.2)
    assert events(found[::2]) == pytest.approx(events(truth.repetitions), abs=0.2)


def test_a_mirrored_video_gives_mirrored_hands_and_the_same_events(exercise, tmp_path):
    video, _, seen = exercise
    plain, mirrored = interpret(seen), interpret(observed(Piece(video, orientation=Orientation.MIRRORED), tmp_path))
    left, right = plain.hands.of_wearer(Side.LEFT), mirrored.hands.of_wearer(Side.RIGHT)
    assert left.frame.tolist() == right.frame.tolist()
    assert np.median(np.abs(left.box[:, [0, 2]] + right.box[:, [2, 0]] - seen.width_px)) < 0.5
    assert events(mirrored.repetitions) == pytest.approx(events(plain.repetitions), abs=0.1)


def test_a_recording_that_is_spilled_to_disk_gives_the_same_result(exercise, monkeypatch):
    expected = interpret(exercise[2])
    monkeypatch.setattr(spill, "MAX_BYTES", 100)
    monkeypatch.setattr(spill, "BLOCK_ROWS", 50)
    spilled = interpret(Observations.join([exercise[2]]))
    spilled.save(file := BytesIO())
    file.seek(0)
    loaded = Analysis.load(file)

    assert isinstance(spilled.hands.landmarks, np.memmap)
    np.testing.assert_equal(loaded.hands.columns(), expected.hands.columns())
    assert loaded.repetitions == expected.repetitions


def test_pieces_that_are_stored_and_joined_give_what_one_pass_does(exercise, tmp_path):
    video, _, whole = exercise
    pieces = []
    for piece in cut_into_pieces(video, length_s=SEAM_S):
        observed(piece, tmp_path).save(file := BytesIO())
        file.seek(0)
        pieces.append(Observations.load(file))
    joined = Observations.join(pieces)

    assert len(pieces) > 1
    np.testing.assert_array_equal(joined.frames.camera, whole.frames.camera)
    for name, column in whole.sightings.columns().items():
        np.testing.assert_allclose(getattr(joined.sightings, name), column, atol=1e-5, err_msg=name)
    np.testing.assert_equal(joined.snapshots.packed(""), whole.snapshots.packed(""))
    np.testing.assert_array_equal(events(interpret(joined).repetitions), events(interpret(whole).repetitions))


@pytest.mark.parametrize(("orientation", "side"), [("as_recorded", Side.RIGHT), ("mirrored", Side.LEFT)])
def test_a_real_lift_five_times_over_is_five_repetitions(footage, tmp_path, orientation, side):
    seen = observed(Piece(footage / "clips/dwm/lift_tumbler.mp4", orientation=Orientation(orientation)), tmp_path)
    found = interpret(Observations.join([seen] * 5)).repetitions
    assert [(each.side, each.partial) for each in found] == [(side, False)] * 5
    assert events(found) % seen.duration_s == pytest.approx(np.tile((3.2, 6.9), (5, 1)), abs=0.35)
