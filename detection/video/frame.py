"""A picture of the playback copy, and its place in time."""

import threading
from dataclasses import dataclass
from functools import cache
from typing import Any

import cv2
import numpy as np
from av import VideoFrame
from av.video.reformatter import ColorPrimaries, ColorRange, ColorTrc, VideoReformatter
from numpy.typing import NDArray

from detection.results import Floats, Pixels

BT709, BT601 = 1, 6  # matrix numbers of H.273
RED_AND_BLUE = {BT709: (0.2126, 0.0722), BT601: (0.299, 0.114)}  # their shares of the brightness


class _Reformatters(threading.local):
    """A reformatter takes longer to set up than to use, and threads cannot share one."""

    def __init__(self) -> None:
        self.to_rgb, self.from_rgb = VideoReformatter(), VideoReformatter()


_reformatters = _Reformatters()


@dataclass(frozen=True)
class Frame:
    time_s: float  # from the first frame of the piece
    duration_s: float  # until the next frame
    picture: VideoFrame  # yuv420p in limited range, upright, at playback size
    since_seam: int = (
        0  # frames. A piece may begin at a seam, so what is carried from frame to frame starts afresh there
    )

    def rgb(self) -> Pixels:
        """A new (height, width, 3) array."""
        return to_rgb(self.picture)

    def half_rgb(self) -> Pixels:
        """At half the size, which is that of the colour planes: a quarter of the work of shrinking `rgb`."""
        brightness, blue, red = planes(self.picture)
        yuv = cv2.merge([cv2.resize(brightness, blue.shape[::-1]), blue, red])
        return np.asarray(cv2.transform(yuv, _yuv_to_rgb(self.picture.colorspace)), np.uint8)

    def grey(self) -> Pixels:
        """A read-only (height, width) view of the brightness, 16 to 235."""
        view = planes(self.picture)[0]
        view.flags.writeable = False
        return view


def to_rgb(picture: VideoFrame) -> Pixels:
    return np.asarray(_reformatters.to_rgb.reformat(picture, format="rgb24", threads=1).to_ndarray(), np.uint8)


@cache
def _yuv_to_rgb(matrix: int) -> Floats:
    """(3, 4), for limited range. The last column is the offset."""
    red, blue = RED_AND_BLUE[matrix]
    luma = np.array([red, 1 - red - blue, blue])
    to_yuv = np.array([219 * luma, 112 * ((0, 0, 1) - luma) / (1 - blue), 112 * ((1, 0, 0) - luma) / (1 - red)]) / 255
    gains = np.linalg.inv(to_yuv)
    return np.column_stack([gains, -gains @ (16, 128, 128)]).astype(np.float32)


def from_rgb(rgb: Pixels) -> VideoFrame:
    picture = VideoFrame.from_numpy_buffer(rgb, "rgb24")
    converted = _reformatters.from_rgb.reformat(
        picture, format="yuv420p", dst_colorspace="ITU709", dst_color_range=ColorRange.MPEG, threads=1
    )
    return tag(converted, BT709)


def tag(picture: VideoFrame, matrix: int) -> VideoFrame:
    """Says how a picture's numbers are to be read, so that no player has to guess."""
    picture.colorspace, picture.color_range = matrix, ColorRange.MPEG
    picture.color_primaries, picture.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
    return picture


def planes(picture: VideoFrame) -> list[NDArray[Any]]:
    """Views of a planar picture's own memory."""
    sample = np.dtype(np.uint8 if picture.format.components[0].bits <= 8 else np.uint16)
    return [
        np.ndarray((plane.height, plane.width), sample, memoryview(plane), strides=(plane.line_size, sample.itemsize))
        for plane in picture.planes
    ]
