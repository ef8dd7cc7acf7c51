from datetime import UTC, datetime
from fractions import Fraction

import av
import numpy as np
import pytest

from detection.video import VideoError, cut_into_pieces, probe, split_file
from tests.detection.video.numbered import KINDS, first_picture, number_in, read, record


def every_stored_number(path):
    """Also of frames that an edit list would hide."""
    with av.open(path, options={"ignore_editlist": "1"}) as container:
        return [number_in(picture.to_ndarray(format="rgb24", threads=1)) for picture in container.decode(video=0)]


def split(path, at_s, folder):
    return split_file(path, at_s, folder / "first", folder / "second"), folder / "first", folder / "second"


@pytest.mark.parametrize("kind", [*KINDS, "variable rate"])
def test_every_frame_goes_to_exactly_one_side_at_its_own_time(stored, tmp_path, kind):
    start_s, first, second = split(stored(kind), 0.59, tmp_path)
    assert (every_stored_number(first), every_stored_number(second)) == (list(range(18)), list(range(18, 60)))
    times_s = read(first)[1] + [start_s + time_s for time_s in read(second)[1]]
    assert times_s == pytest.approx(read(stored(kind))[1], abs=1e-9)
    assert [n for piece in cut_into_pieces(second, length_s=0.5) for n in read(piece)[0]] == list(range(18, 60))


@pytest.mark.parametrize("kind", ["mp4", "open gop"])
@pytest.mark.parametrize("cut", [1, 14, 15, 16, 29, 46, 59])
def test_the_cut_can_fall_anywhere_in_a_group(stored, tmp_path, kind, cut):
    _, first, second = split(stored(kind), cut / 30, tmp_path)
    assert (read(first)[0], read(second)[0]) == (list(range(cut)), list(range(cut, 60)))


def test_frames_away_from_the_cut_keep_the_cameras_own_pixels(stored, tmp_path):
    _, first, second = split(stored("mp4"), 0.6, tmp_path)
    assert np.array_equal(first_picture(first, start_s=0.2), first_picture(stored("mp4"), start_s=0.2))
    assert np.array_equal(first_picture(second, start_s=1), first_picture(stored("mp4"), start_s=1.6))


def test_both_sides_keep_rotation_shape_and_date_but_no_sound_or_place(tmp_path):
    metadata = {"location": "+21.0028+105.8306/", "creation_time": "2024-05-06T09:30:00Z"}
    path = record(tmp_path / "video", rotation=90, sample_aspect_ratio=Fraction(3, 2), sound_s=2, metadata=metadata)
    for second, side in enumerate(split(path, 1, tmp_path)[1:]):
        info = probe(side)
        assert (info.width_px, info.height_px) == (72, 192)
        assert info.recorded_at == datetime(2024, 5, 6, 9, 30, second, tzinfo=UTC)
        with av.open(side) as container:
            assert (len(container.streams), "location" in container.metadata) == (1, False)


@pytest.mark.parametrize("at_s", [-1, 0, 2, 99])
def test_a_time_outside_the_video_is_refused(stored, tmp_path, at_s):
    with pytest.raises(VideoError, match="inside the video"):
        split(stored("mp4"), at_s, tmp_path)
    assert not list(tmp_path.iterdir())
