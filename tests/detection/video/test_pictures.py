import cv2
import numpy as np
import pytest

from detection.video import VideoError, is_picture, read_picture
from tests.detection.video.numbered import drawn


def encoded(ending, rgb):
    return cv2.imencode(ending, rgb[..., ::-1])[1].tobytes()


@pytest.mark.parametrize("ending", [".jpg", ".png", ".webp", ".bmp", ".tiff"])
def test_pictures_are_known_by_content_and_read_as_rgb(tmp_path, ending):
    path = tmp_path / "photo.mp4"
    path.write_bytes(encoded(ending, drawn(5)))
    assert is_picture(path)
    assert np.abs(read_picture(path) - drawn(5).astype(int)).mean() < 3


@pytest.mark.parametrize("flag", range(1, 9))
def test_a_photos_orientation_flag_is_obeyed(tmp_path, flag):
    exif = b"Exif\0\0MM\0*\0\0\0\x08\0\x01\x01\x12\0\x03\0\0\0\x01\0" + bytes([flag]) + bytes(6)
    jpeg = encoded(".jpg", drawn(5))
    (tmp_path / "photo").write_bytes(jpeg[:2] + b"\xff\xe1" + (len(exif) + 2).to_bytes(2) + exif + jpeg[2:])
    upright = cv2.imread(tmp_path / "photo", cv2.IMREAD_COLOR_RGB)
    assert np.abs(read_picture(tmp_path / "photo") - upright.astype(int)).mean() < 3


@pytest.mark.parametrize("ending", [".jpg", ".png"])
def test_a_picture_cut_short_is_refused(tmp_path, ending):
    whole = encoded(ending, np.random.default_rng(0).integers(0, 255, (72, 128, 3), np.uint8))
    (tmp_path / "photo").write_bytes(whole[: len(whole) // 2])
    with pytest.raises(VideoError, match="cut short"):
        read_picture(tmp_path / "photo")


def test_a_video_is_no_picture(stored):
    assert not is_picture(stored("avi mjpeg"))
    with pytest.raises(VideoError, match="not a picture"):
        read_picture(stored("avi mjpeg"))
