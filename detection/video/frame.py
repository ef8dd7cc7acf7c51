"""A picture of the playback copy, and its place in time."""

import threading
from dataclasses import dataclass
from typing import Any

import numpy as np
from av import VideoFrame
from av.video.reformatter import VideoReformatter
from numpy.typing import NDArray

from detection.results import Pixels


class _PerThread(threading.local):
    """A reformatter takes longer to set up than to use, and threads cannot share one."""

    def __init__(self) -> None:
        self.reformatter = VideoReformatter()


_to_rgb = _PerThread()


@dataclass(frozen=True)
class Frame:
    time_s: float  # from the first frame of the piece
    duration_s: float  # until the next frame
    picture: VideoFrame  # yuv420p in limited range, upright, at playback size

    def rgb(self) -> Pixels:
        """A new (height, width, 3) array."""
        converted = _to_rgb.reformatter.reformat(self.picture, format="rgb24", threads=1)
        return np.asarray(converted.to_ndarray(), np.uint8)

    def grey(self) -> Pixels:
        """A read-only (height, width) view of the brightness, 16 to 235."""
        view = planes(self.picture)[0]
        view.flags.writeable = False
        return view


def planes(picture: VideoFrame) -> list[NDArray[Any]]:
    """Views of a planar picture's own memory."""
    sample = np.dtype(np.uint8 if picture.format.components[0].bits <= 8 else np.uint16)
    return [
        np.ndarray((plane.height, plane.width), sample, memoryview(plane), strides=(plane.line_size, sample.itemsize))
        for plane in picture.planes
    ]
