"""Which way up a picture goes."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

import cv2
import numpy as np
from av import VideoFrame
from cv2.typing import MatLike


class Orientation(StrEnum):
    """The user's correction, applied after the file's own flags."""

    AS_RECORDED = "as_recorded"
    UPSIDE_DOWN = "upside_down"
    MIRRORED = "mirrored"
    MIRRORED_UPSIDE_DOWN = "mirrored_upside_down"


@dataclass(frozen=True)
class Turn:
    """Any of the eight ways to lay a picture down: swap its axes, then reverse either."""

    swap: bool = False
    reverse_x: bool = False
    reverse_y: bool = False

    @classmethod
    def flagged_in(cls, picture: VideoFrame) -> Self:
        """Reads the whole display matrix: in `picture.rotation` a mirror looks like half a turn."""
        matrix = picture.side_data.get("DISPLAYMATRIX")
        if matrix is None:
            return cls()
        a, b, _, c, d = np.frombuffer(bytes(matrix), np.int32)[:5].tolist()  # x′ = ax + cy, y′ = bx + dy
        return cls(True, c < 0, b < 0) if abs(b) > abs(a) else cls(False, a < 0, d < 0)

    def then(self, orientation: Orientation) -> Self:
        reverse_x = orientation in (Orientation.UPSIDE_DOWN, Orientation.MIRRORED)
        reverse_y = orientation in (Orientation.UPSIDE_DOWN, Orientation.MIRRORED_UPSIDE_DOWN)
        return type(self)(self.swap, self.reverse_x != reverse_x, self.reverse_y != reverse_y)

    def size(self, width_px: int, height_px: int) -> tuple[int, int]:
        return (height_px, width_px) if self.swap else (width_px, height_px)

    def apply(self, pixels: MatLike) -> MatLike:
        if self.swap:
            pixels = cv2.transpose(pixels)
        if self.reverse_x:
            pixels = cv2.flip(pixels, 1)
        return cv2.flip(pixels, 0) if self.reverse_y else pixels
