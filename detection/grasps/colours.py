"""Sums over the cells of a view that have about the same colour. An object is found as a colour, never as a shape."""

import cv2
import numpy as np

from detection.results import Flags, Floats, Pixels

BINS = (32, 32, 16)  # of a*, b* and lightness in OpenCV's Lab. Only neon colours lie outside them.


class Colours:
    """Of one cut, in Lab."""

    def __init__(self, cut: Pixels) -> None:
        lightness, a, b = np.moveaxis(cut, 2, 0).astype(np.int16)
        self._bins = np.ravel_multi_index(((a - 64) // 4, (b - 64) // 4, lightness // 16), BINS, mode="clip")

    def total(self, weights: Floats | Flags, *, of: Colours | None = None) -> Floats:
        """For each cell, the weight of all cells like it: in this cut, or in the one that `of` names."""
        sums = np.bincount((of or self)._bins.ravel(), weights.ravel(), int(np.prod(BINS))).astype(np.float32)
        blurred = cv2.GaussianBlur(sums.reshape(BINS), (3, 3), 0.8)
        return np.asarray(cv2.GaussianBlur(blurred.reshape(-1, BINS[2]), (3, 1), 0).ravel()[self._bins] + 1e-3)
