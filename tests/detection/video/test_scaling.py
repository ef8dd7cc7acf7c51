from fractions import Fraction

import numpy as np
import pytest

from detection.video import Orientation, probe
from tests.detection.video.numbered import RED, corner_of, drawn, first_picture, number_in, record


@pytest.mark.parametrize("rotation", [0, 90, 180, 270])
@pytest.mark.parametrize("hflip", [False, True])
def test_rotation_and_mirror_flags_are_obeyed(tmp_path, rotation, hflip):
    sideways = np.ascontiguousarray(np.rot90(np.fliplr(drawn(3)) if hflip else drawn(3), -rotation // 90))
    path = record(
        tmp_path / "video",
        frames=2,
        size=sideways.shape[1::-1],
        draw=lambda _: sideways,
        rotation=rotation,
        hflip=hflip,
    )
    assert (probe(path).width_px, probe(path).height_px) == (128, 72)
    assert np.abs(first_picture(path) - drawn(3).astype(int)).mean() < 4


@pytest.mark.parametrize(
    ("orientation", "axes"),
    [(Orientation.UPSIDE_DOWN, (0, 1)), (Orientation.MIRRORED, 1), (Orientation.MIRRORED_UPSIDE_DOWN, 0)],
)
def test_the_users_correction_comes_after_the_files_flags(tmp_path, orientation, axes):
    path = record(tmp_path / "video", frames=2, rotation=90)
    assert np.array_equal(first_picture(path, orientation=orientation), np.flip(first_picture(path), axes))


@pytest.mark.parametrize(
    ("size", "shape"), [((3840, 2160), (540, 960)), ((1920, 1440), (540, 720)), ((720, 1280), (960, 540))]
)
def test_large_video_is_shrunk_to_540(tmp_path, size, shape):
    path = record(tmp_path / "video", frames=1, size=size, colorspace=1, draw=lambda _: drawn(77, *size))
    rgb = first_picture(path)
    assert (rgb.shape[:2], number_in(rgb)) == (shape, 77)
    assert corner_of(rgb) == pytest.approx(RED, abs=4)


def test_pixels_are_made_square(tmp_path):
    path = record(tmp_path / "video", frames=2, size=(96, 72), sample_aspect_ratio=Fraction(4, 3))
    assert (probe(path).width_px, first_picture(path).shape) == (128, (72, 128, 3))


def test_interlaced_video_shows_no_combing(tmp_path):
    combed = np.zeros((72, 128, 3), np.uint8)
    combed[::2] = 200
    path = record(tmp_path / "video", frames=2, draw=lambda _: combed, options={"flags": "+ildct"})
    assert np.ptp(first_picture(path)) < 10


@pytest.mark.parametrize("curve", [16, 18], ids=["pq", "hlg"])
def test_an_hdr_grey_card_looks_like_an_ordinary_one(tmp_path, curve):
    """ITU-R BT.2408 puts an 18% grey card at 38% of either signal."""
    card = np.full((72, 128, 3), round(255 * 0.38), np.uint8)
    colours = {"colorspace": 9, "color_primaries": 9, "color_trc": curve}
    path = record(tmp_path / "video", frames=2, codec="libx265", pix_fmt="yuv420p10le", draw=lambda _: card, **colours)
    assert corner_of(first_picture(path)) == pytest.approx([255 * (26 / 203) ** (1 / 2.4)] * 3, abs=5)


def test_hdr_white_is_bright(tmp_path):
    white = np.full((72, 128, 3), round(255 * 0.58), np.uint8)
    path = record(tmp_path / "video", frames=2, draw=lambda _: white, colorspace=9, color_primaries=9, color_trc=16)
    assert min(corner_of(first_picture(path))) > 200
