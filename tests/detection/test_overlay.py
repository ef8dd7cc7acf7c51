from dataclasses import replace

import numpy as np
import pytest

from detection import overlay
from detection.overlay import annotated_frame, write_annotated
from detection.results import Analysis, Frames, Hands, Outcome, Repetition, Side
from detection.video import Piece, write_playback
from tests.detection.video.numbered import UNEVEN, first_picture, number_in, read, record

BLUE, ORANGE, GREY = (0, 114, 178), (230, 159, 0), (140, 140, 140)


@pytest.fixture(scope="module")
def playback(tmp_path_factory):
    folder = tmp_path_factory.mktemp("overlay")
    write_playback(Piece(record(folder / "video", stamps=UNEVEN, size=(480, 270))), folder / "playback")
    return folder / "playback"


def analysis_with(side="right", owner="wearer", landmarks=np.nan, repetitions=()):
    """One hand, in frame 30 alone, of a video twice the size of its copy."""
    hands = Hands(
        frame=np.array([30]),
        track=np.array([1]),
        side=np.array([side]),
        owner=np.array([owner]),
        score=np.ones(1),
        box=np.array([[600.0, 140, 800, 240]]),
        filled=np.zeros(1, bool),
        shift=np.full((1, 2), np.nan),
        landmarks=np.full((1, 21, 2), landmarks),
        world_landmarks=np.full((1, 21, 3), np.nan),
    )
    return Analysis(960, 540, 5, "test", Frames(np.array(UNEVEN) / 30, np.zeros((60, 2, 3))), hands, repetitions, ())


@pytest.fixture
def labels(monkeypatch):
    texts = []
    monkeypatch.setattr(overlay, "_label", lambda _, text, *__: texts.append(text))
    return texts


@pytest.mark.parametrize(
    ("side", "owner", "colour", "word"),
    [
        ("left", "wearer", BLUE, "Left"),
        ("right", "wearer", ORANGE, "Right"),
        ("unknown", "wearer", GREY, "Side unknown"),
        ("right", "other", GREY, "Other person"),
    ],
)
def test_a_hand_has_its_sides_colour_and_word(playback, labels, side, owner, colour, word):
    rgb = annotated_frame(playback, analysis_with(side, owner), UNEVEN[30] / 30 + 0.02)
    assert (number_in(rgb), tuple(rgb[100, 300]), labels) == (30, colour, [word])


def test_a_skeleton_joins_the_landmarks(playback):
    landmarks = np.full((21, 2), (620.0, 200.0))
    landmarks[4] = 780, 200
    assert tuple(annotated_frame(playback, analysis_with(landmarks=landmarks), UNEVEN[30] / 30)[100, 350]) == ORANGE


def test_a_range_has_the_hand_on_its_own_frame_only(playback, tmp_path):
    write_annotated(playback, analysis_with(), tmp_path / "out", start_s=1, end_s=2)
    numbers, times_s, _ = read(tmp_path / "out")
    boxed = [n for n in (29, 30, 31) if first_picture(tmp_path / "out", start_s=times_s[n - 21])[100, 300, 2] < 90]
    assert (numbers, boxed) == (list(range(21, 40)), [30])


def test_only_whole_completed_repetitions_in_the_range_are_counted(playback, tmp_path, labels):
    done = Repetition(Side.LEFT, 1.5, 1.6, 1.7, 1.8)
    others = replace(done, outcome=Outcome.DROPPED), replace(done, contact_s=None), Repetition(Side.LEFT, 0, 0, 0.5, 1)
    write_annotated(playback, analysis_with(repetitions=(done, *others)), tmp_path / "out", start_s=1, end_s=2)
    assert [text for text in labels if ":" in text] == ["Left repetitions: 0"] * 10 + ["Left repetitions: 1"] * 9


def test_an_excluded_range_shows_no_picture(playback, tmp_path):
    write_annotated(playback, analysis_with(), tmp_path / "out", end_s=0.5, excluded=[(0.1, 0.2)])
    assert read(tmp_path / "out")[0][:8] == [0, 1, 2, 0, 0, 0, 6, 7]
