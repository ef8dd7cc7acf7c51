import pytest

from detection.video import Orientation, Piece, Reader, VideoError, cut_into_pieces
from tests.detection.video.numbered import TIMINGS, number_in, read, record


def assert_same_as_one_pass(pieces):
    numbers, times_s, start_s = [], [], 0
    for piece_numbers, piece_times_s, duration_s in map(read, pieces):
        numbers += piece_numbers
        times_s += [start_s + time_s for time_s in piece_times_s]
        start_s += duration_s
    assert read(pieces[0].path) == (numbers, pytest.approx(times_s, abs=1e-9), pytest.approx(start_s, abs=1e-9))


@pytest.mark.parametrize("kind", TIMINGS)
def test_pieces_give_the_frames_and_times_of_one_pass(stored, kind):
    pieces = cut_into_pieces(stored(kind), length_s=0.45)
    assert len(pieces) >= 3
    assert_same_as_one_pass(pieces)


@pytest.mark.parametrize("kind", ["mp4", "hevc", "webm", "avi mjpeg", "mts 50 open gop", "variable rate", "59.94"])
def test_each_piece_begins_at_a_seam_of_one_pass(stored, kind, monkeypatch):
    for module in ("pieces", "reader"):
        monkeypatch.setattr(f"detection.video.{module}.SEAM_S", 0.35)
    with Reader(Piece(stored(kind))) as reader:
        seams = {number_in(frame.rgb()) for frame in reader if not frame.since_seam}
    firsts = {read(piece)[0][0] for piece in cut_into_pieces(stored(kind), length_s=0.8)[1:]}
    assert firsts
    assert firsts <= seams
    assert len(seams) <= 7  # with the first frame


@pytest.mark.parametrize("kind", ["open gop", "mts 50 open gop", "avi", "59.94"])
def test_ranges_that_miss_the_key_frames_tile_too(stored, kind):
    path = stored(kind)
    assert_same_as_one_pass([Piece(path, 0, 0.47), Piece(path, 0.47, 1.234), Piece(path, 1.234)])


def test_cuts_fall_on_key_frames_and_keep_the_orientation(stored):
    pieces = cut_into_pieces(stored("mp4"), orientation=Orientation.MIRRORED, length_s=0.45)
    assert [(piece.start_s, piece.end_s) for piece in pieces] == [(0, 0.5), (0.5, 1), (1, 1.5), (1.5, None)]
    assert {piece.orientation for piece in pieces} == {Orientation.MIRRORED}


def test_a_video_with_one_key_frame_is_one_piece(tmp_path):
    path = record(tmp_path / "video", options={"x264-params": "keyint=infinite:scenecut=0"})
    assert cut_into_pieces(path, length_s=0.5) == [Piece(path)]


def test_a_range_past_the_end_is_an_error(stored):
    with pytest.raises(VideoError, match="no picture"):
        read(Piece(stored("mp4"), 5))
