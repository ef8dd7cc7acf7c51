import errno
import shutil
import threading
from pathlib import Path

import av
import numpy as np
import pytest
from playwright.sync_api import sync_playwright

from detection.video import Piece, Reader, VideoError, Writer, cut_into_pieces, join_playback, probe, write_playback
from detection.video.encoding import Encoder
from tests.detection.video.numbered import RED, corner_of, first_picture, number_in, read, record

TIMED = ["mp4", "variable rate", "mkv 60", "mts 50 open gop", "edit list", "no duration", "full range"]

FILES = ["--allow-file-access-from-files"]
SHOW = """async (time) => {
  const video = document.querySelector("video");
  video.pause();
  const shown = new Promise((resolve) => video.requestVideoFrameCallback((_, frame) => resolve(frame.mediaTime)));
  video.currentTime = time;
  const mediaTime = await shown;
  const canvas = new OffscreenCanvas(128, 72).getContext("2d");
  canvas.drawImage(video, 0, 0);
  return [mediaTime, Array.from(canvas.getImageData(0, 0, 128, 72).data)];
}"""


def joined_copy(path, folder):
    parts = []
    for number, piece in enumerate(cut_into_pieces(path, length_s=0.55)):
        parts.append(folder / str(number))
        write_playback(piece, parts[-1])
    join_playback(parts, folder / "joined.mp4")
    return folder / "joined.mp4"


@pytest.mark.parametrize("kind", TIMED)
def test_the_copy_has_exactly_the_readers_frames_and_times(stored, tmp_path, kind):
    write_playback(Piece(stored(kind)), tmp_path / "copy")
    assert read(tmp_path / "copy") == read(joined_copy(stored(kind), tmp_path)) == read(stored(kind))
    assert corner_of(first_picture(tmp_path / "joined.mp4")) == pytest.approx(RED, abs=6)


def test_the_copy_is_tagged_h264_that_starts_fast_and_holds_nothing_else(tmp_path):
    metadata = {"location": "+21.0028+105.8306/", "title": "Nguyen", "creation_time": "2024-05-06T09:30:00Z"}
    copy = joined_copy(record(tmp_path / "video", sound_s=2, metadata=metadata, rotation=90, colorspace=1), tmp_path)
    with av.open(copy) as container:
        (stream,) = container.streams
        picture = next(container.decode(stream))
        assert set(container.metadata) == {"major_brand", "minor_version", "compatible_brands"}
        assert (stream.codec_context.name, picture.format.name, picture.rotation) == ("h264", "yuv420p", 0)
        assert (picture.colorspace, picture.color_primaries, picture.color_trc, picture.color_range) == (1, 1, 1, 1)
    assert copy.read_bytes().index(b"moov") < copy.read_bytes().index(b"mdat")


def test_chapters_join_on_one_timeline(stored, tmp_path):
    write_playback(Piece(stored("longer sound")), tmp_path / "part")
    join_playback([tmp_path / "part"] * 2, tmp_path / "joined")
    assert read(tmp_path / "joined")[1][60] == 2
    assert probe(tmp_path / "joined").duration_s == 4


def test_parts_of_different_sizes_are_not_joined(stored, tmp_path):
    write_playback(Piece(stored("mp4")), tmp_path / "one")
    write_playback(Piece(record(tmp_path / "small", size=(64, 48))), tmp_path / "two")
    with pytest.raises(VideoError, match="not one recording"):
        join_playback([tmp_path / "one", tmp_path / "two"], tmp_path / "joined")
    assert not list(tmp_path.glob("joined*"))


def test_a_cancelled_copy_leaves_no_file_and_no_thread(stored, tmp_path):
    def cancel_half_way():
        with Reader(Piece(stored("mp4"))) as reader, Writer(tmp_path / "copy") as writer:
            for frame in reader:
                writer.write(frame)
                if frame.time_s > 1:
                    raise KeyboardInterrupt

    before = set(threading.enumerate())
    with pytest.raises(KeyboardInterrupt):
        cancel_half_way()
    assert set(threading.enumerate()) <= before
    assert not list(tmp_path.iterdir())


def test_an_error_on_the_writers_thread_reaches_the_caller(stored, tmp_path, monkeypatch):
    def fail(*_):
        raise OSError(errno.EIO, "broken")

    monkeypatch.setattr(Encoder, "flush", fail)
    with pytest.raises(OSError, match="broken"):
        write_playback(Piece(stored("mp4")), tmp_path / "copy")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not Path("/dev/full").exists(), reason="needs /dev/full")
def test_a_full_disk_is_named(stored, tmp_path):
    (tmp_path / "copy.unfinished").symlink_to("/dev/full")
    with pytest.raises(VideoError, match="disk is full"):
        write_playback(Piece(stored("mp4")), tmp_path / "copy")
    assert not list(tmp_path.iterdir())


@pytest.mark.skipif(not shutil.which("chromium"), reason="needs Chromium")
def test_chromium_shows_each_frame_at_the_readers_time_and_in_its_colours(stored, tmp_path):
    with sync_playwright() as playwright:
        page = playwright.chromium.launch(executable_path=shutil.which("chromium"), args=FILES).new_page()
        (tmp_path / "page.html").write_text('<video src="joined.mp4" preload="auto"></video>')
        for kind in ("mkv variable rate", "full range"):
            joined_copy(stored(kind), tmp_path)
            _, times_s, duration_s = read(stored(kind))
            page.goto((tmp_path / "page.html").as_uri())
            page.wait_for_function("document.querySelector('video').readyState === 4")
            assert page.evaluate("document.querySelector('video').duration") == pytest.approx(duration_s, abs=1e-5)
            for number in (40, 14, 15, 59, 21):
                media_time_s, pixels = page.evaluate(SHOW, times_s[number] + 0.001)
                rgb = np.reshape(pixels, (72, 128, 4))[..., :3]
                assert (number_in(rgb), media_time_s) == (number, pytest.approx(times_s[number], abs=1e-5))
                assert corner_of(rgb) == pytest.approx(RED, abs=8)
