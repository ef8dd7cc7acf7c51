"""Small pictures of the video, a few a second, in which `interpret` can look for an object that has moved.

Which moments are worth comparing is known only once the whole recording has been seen, and they may lie in two pieces.
"""

import math
import os
import weakref
from collections.abc import Mapping
from dataclasses import dataclass, replace
from tempfile import TemporaryFile
from typing import Any, Self, SupportsBytes

import cv2
import numpy as np
from numpy.typing import NDArray

from detection.hands.detect import shrink
from detection.results import Integers, Pixels, Table

AREA_PX = 320 * 180  # of the picture that motion is measured in
SCALE = 0.8  # of that, for a snapshot: a wooden cube at arm's length is still five pixels wide
INTERVAL_S = 1 / 6  # three in the quickest hold
JPEG = (cv2.IMWRITE_JPEG_QUALITY, 75, cv2.IMWRITE_JPEG_OPTIMIZE, 1)  # about 4 kB


def reduced(picture: Pixels) -> Pixels:
    height, width = picture.shape[:2]
    scale = min(1, math.sqrt(AREA_PX / (height * width)))
    return shrink(picture, (max(1, round(width * scale)), max(1, round(height * scale))))


def is_due(time_s: float, duration_s: float) -> bool:
    """Whether a frame is on show at one of the ticks of a clock that runs with the file, not with the piece."""
    ticks = time_s / INTERVAL_S - 0.01  # a little off, so that rounding cannot move a tick across a frame's edge
    return math.floor(ticks + duration_s / INTERVAL_S) > math.floor(ticks)


class Shelf:
    """A file with no name, which lasts as long as its pictures do. In memory they would take 90 MB an hour."""

    def __init__(self) -> None:
        self.file = TemporaryFile()  # noqa: SIM115
        weakref.finalize(self, self.file.close)

    def put(self, jpeg: SupportsBytes) -> Shelved:
        shelved = Shelved(self, self.file.tell(), self.file.write(bytes(jpeg)))
        self.file.flush()
        return shelved


@dataclass(frozen=True, slots=True)
class Shelved:
    shelf: Shelf
    start: int
    size: int

    def __bytes__(self) -> bytes:
        return os.pread(self.shelf.file.fileno(), self.size, self.start)


@dataclass(frozen=True)
class Snapshots(Table):
    """A row a picture, in frame order."""

    frame: Integers  # (N,): the row in `Frames`
    jpeg: NDArray[np.object_]  # (N,) of bytes, or `Shelved`

    @classmethod
    def of(cls, pictures: Mapping[int, SupportsBytes]) -> Self:
        return cls(np.array(list(pictures), int), np.array(list(pictures.values()), object))

    def on(self, shelf: Shelf) -> Self:
        return replace(self, jpeg=np.array([shelf.put(jpeg) for jpeg in self.jpeg], object))

    def packed(self, prefix: str) -> dict[str, Any]:
        return super().packed(prefix) | {f"{prefix}.jpeg": np.array([bytes(jpeg) for jpeg in self.jpeg], np.bytes_)}

    @classmethod
    def unpack(cls, archive: Mapping[str, NDArray[Any]], prefix: str) -> Self:
        return cls(archive[f"{prefix}.frame"], archive[f"{prefix}.jpeg"].astype(object))

    def picture(self, row: int) -> Pixels:
        return np.asarray(cv2.imdecode(np.frombuffer(bytes(self.jpeg[row]), np.uint8), cv2.IMREAD_COLOR_RGB))


def compressed(picture: Pixels) -> bytes:
    small = cv2.resize(picture, [math.ceil(SCALE * side) for side in picture.shape[1::-1]])
    return cv2.imencode(".jpg", cv2.cvtColor(small, cv2.COLOR_RGB2BGR), JPEG)[1].tobytes()
