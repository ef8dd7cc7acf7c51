import errno
from unittest.mock import Mock

import numpy as np
import pytest

from detection.models import ModelError
from detection.video import probe
from rehab.analysis import runs
from rehab.analysis.services import start_job
from rehab.recordings.models import Recording
from rehab.recordings.storage import on_disk
from tests.fixtures.sessions import FPS, VIDEO_S, film, refreshed


@pytest.fixture
def short_pieces(monkeypatch):
    monkeypatch.setattr("rehab.analysis.worker.PIECE_S", 2)


def test_pieces_join_into_one_timeline(short_pieces, recording, engine):
    assert [piece.start_s for piece in engine.pieces] == [0, 2, 4]
    times_s = runs.load(runs.current_run(recording)).frames.time_s
    assert times_s == pytest.approx(np.arange(VIDEO_S * FPS) / FPS)
    with on_disk(recording.playback) as playback:
        assert probe(playback).duration_s == pytest.approx(recording.duration_s) == VIDEO_S


def test_a_short_video_overtakes_a_long_one(short_pieces, submit, work, engine, tmp_path):
    submit()
    submit(film(tmp_path / "short.mp4", seconds=1))
    work()
    assert [piece.end_s for piece in engine.pieces] == [None, 2, 4, None]


def test_a_file_cut_short_says_so_and_is_kept(submit, work, video):
    video.write_bytes(video.read_bytes()[: video.stat().st_size // 2])
    cut, whole = submit(video), submit()
    work()
    assert "only the first" in refreshed(cut).error
    assert cut.recordings.get().files.get().original.read() == video.read_bytes()
    assert (refreshed(cut).status, refreshed(whole).status) == ("failed", "done")


@pytest.mark.parametrize(
    ("stage", "error", "shown"),
    [
        ("observe", ModelError("The model is missing."), "The model is missing."),
        ("observe", OSError(errno.ENOSPC, ""), "disk is full"),
        ("interpret", ZeroDivisionError(), "internal error (ZeroDivisionError)"),
    ],
)
def test_when_analysis_fails_the_video_still_plays(short_pieces, submit, work, engine, stage, error, shown):
    setattr(engine, stage, Mock(side_effect=error))
    session = submit()
    work()
    recording = session.recordings.get()
    assert shown in refreshed(session).error
    assert (bool(recording.playback), recording.duration_s, recording.runs.count()) == (True, VIDEO_S, 0)


@pytest.mark.parametrize("stage", ["observe", "interpret"])
def test_a_second_analysis_that_fails_leaves_the_result_and_the_copy_that_it_fits(recording, work, engine, stage):
    setattr(engine, stage, Mock(side_effect=ModelError("The model is missing.")))
    Recording.objects.update(orientation="mirrored")
    start_job(recording)
    work()
    assert refreshed(recording.session).error == "The model is missing."
    assert (Recording.objects.get().playback, recording.runs.get().current) == (recording.playback, True)


def test_video_with_more_pixels_a_second_is_cut_into_shorter_pieces(submit, work, engine, monkeypatch):
    monkeypatch.setattr("rehab.analysis.worker.PIECE_S", 6)
    monkeypatch.setattr("rehab.analysis.worker.USUAL_PIXELS_PER_S", 160 * 96 * FPS / 2)
    submit()
    work()
    assert [piece.start_s for piece in engine.pieces] == [0, 3]


def test_a_new_run_becomes_current_and_the_old_one_stays(recording, work, settings):
    start_job(recording)
    work()
    assert [run.current for run in recording.runs.all()] == [False, True]
    assert len(list((settings.MEDIA_ROOT / "playback").iterdir())) == 1
