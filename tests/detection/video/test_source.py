import errno
import os
import re
from datetime import UTC, datetime

import av
import cv2
import numpy as np
import pytest

from detection.video import MAX_BYTES, VideoError, cut_into_pieces, probe
from tests.detection.video.numbered import OPEN_GOP, add_sound, drawn, read, record


def noisy(number):
    return drawn(number) ^ np.random.default_rng(number).integers(0, 64, (72, 128, 3), np.uint8)


BREAKABLE = {
    "mp4": {"muxer": {"movflags": "faststart"}},
    "mkv": {"kind": "matroska"},
    "avi": {"kind": "avi", "codec": "mpeg4"},
}


def test_probe_gives_the_facts(tmp_path):
    info = probe(record(tmp_path / "video", rate=25, frames=50, metadata={"creation_time": "2024-05-06T09:30:00Z"}))
    assert (info.width_px, info.height_px, info.duration_s, info.frame_rate) == (128, 72, 2, 25)
    assert info.recorded_at == datetime(2024, 5, 6, 9, 30, tzinfo=UTC)


@pytest.mark.parametrize("kind", ["longer sound", "mkv longer sound", "edit list", "late start", "avi h264", "mts"])
def test_the_stated_length_is_that_of_the_shown_video(stored, kind):
    assert probe(stored(kind)).duration_s == pytest.approx(2, abs=0.04)


def test_what_a_file_does_not_state_is_none(stored):
    info = probe(stored("no duration"))
    assert (info.duration_s, info.recorded_at) == (None, None)


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (b"", "empty"),
        (b"Dear colleague,\n" * 100, "not a video"),
        (b"ffconcat version 1.0\nfile healthy.mp4\n", "playlist"),
        (b"#EXTM3U\n#EXT-X-TARGETDURATION:2\n#EXTINF:2,\nhealthy.mp4\n#EXT-X-ENDLIST\n", "playlist"),
        (cv2.imencode(".jpg", drawn(0))[1].tobytes(), "still picture"),
    ],
    ids=["empty", "text", "concat", "hls", "jpeg"],
)
def test_what_is_not_a_video_is_refused_with_the_cause(tmp_path, content, cause):
    record(tmp_path / "healthy.mp4", frames=2)
    (tmp_path / "video.mp4").write_bytes(content)
    with pytest.raises(VideoError, match=cause):
        probe(tmp_path / "video.mp4")


@pytest.mark.parametrize("kind", ["mp4", "matroska", "adts"])
def test_sound_alone_is_refused(tmp_path, kind):
    with av.open(tmp_path / "sound", "w", format=kind) as container:
        add_sound(container, 1)
    with pytest.raises(VideoError, match="only sound"):
        probe(tmp_path / "sound")


def test_a_missing_file_is_refused(tmp_path):
    with pytest.raises(VideoError, match=os.strerror(errno.ENOENT)):
        probe(tmp_path / "missing")


def test_a_file_over_32_gb_is_refused(tmp_path):
    os.truncate(record(tmp_path / "video", frames=2), MAX_BYTES + 1)
    with pytest.raises(VideoError, match="32 GB"):
        probe(tmp_path / "video")


def test_a_picture_over_8k_is_refused(tmp_path):
    with pytest.raises(VideoError, match="8K"):
        probe(record(tmp_path / "video", frames=1, size=(8200, 16)))


@pytest.mark.parametrize("muxer", [{}, {"live": "1"}], ids=["stated", "unstated"])
def test_over_four_hours_is_refused_before_any_analysis(tmp_path, muxer):
    path = record(tmp_path / "video", kind="matroska", muxer=muxer, rate=1, stamps=range(0, 16_000, 1000))
    with pytest.raises(VideoError, match="4 hours"):
        cut_into_pieces(path, length_s=60)


def test_a_file_whose_index_is_lost_says_so(stored, tmp_path):
    (tmp_path / "video").write_bytes(stored("mp4").read_bytes()[:1500])
    with pytest.raises(VideoError, match=r"cut short.*none of it"):
        probe(tmp_path / "video")


@pytest.mark.parametrize("kind", BREAKABLE)
@pytest.mark.parametrize("filler", [b"", b"\0"], ids=["cut", "zeroed"])
def test_a_file_that_stops_half_way_says_how_much_was_read(tmp_path, kind, filler):
    path = record(tmp_path / "video", frames=120, draw=noisy, **BREAKABLE[kind])
    half = path.read_bytes()[: path.stat().st_size // 2]
    path.write_bytes(half + filler * (path.stat().st_size - len(half)))
    for pieces in ([path], cut_into_pieces(path, length_s=1)):
        with pytest.raises(VideoError, match=r"of its 4\.0 s could be read") as caught:
            list(map(read, pieces))
        assert 1 < float(re.search(r"first (\S+) s", str(caught.value))[1]) < 2.6


@pytest.mark.parametrize("kind", ["mts", "fragmented"])
def test_a_cut_file_that_states_no_whole_length_is_still_noticed(stored, tmp_path, kind):
    (tmp_path / "video").write_bytes(stored(kind).read_bytes()[:-301])
    with pytest.raises(VideoError, match="cut short"):
        read(tmp_path / "video")


def test_a_long_hole_is_an_error_and_a_glitch_only_a_gap(tmp_path):
    def zeroed(first, last):
        path = record(tmp_path / "video", frames=120, draw=noisy)
        with av.open(path) as container:
            places = [entry.pos for entry in container.streams.video[0].index_entries]
        with path.open("r+b") as file:
            file.seek(places[first])
            file.write(bytes(places[last] - places[first]))
        return path

    assert len(read(zeroed(44, 45))[0]) == 119
    with pytest.raises(VideoError, match=r"damaged: only the first 1\.0 s"):
        read(zeroed(30, 90))


def test_recordings_glued_together_are_refused(tmp_path):
    one = record(tmp_path / "one", kind="mpegts", options=OPEN_GOP, draw=noisy).read_bytes()
    (tmp_path / "both").write_bytes(one + one)
    with pytest.raises(VideoError, match="several recordings"):
        probe(tmp_path / "both")
