"""Cuts the same square of the scene out of several snapshots, however the camera turned between them.

Points are complex numbers, so that a similarity is one multiplication and one addition.
"""

from dataclasses import dataclass
from functools import lru_cache
from typing import Self

import cv2
import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from detection.hands.boxes import centres, sizes
from detection.observations import Observations
from detection.results import Flags, Floats, Pixels

CELLS = 64  # across a view
SPAN = 4.0  # hand sizes across a view
_AXIS = (np.arange(CELLS) - (CELLS - 1) / 2) * SPAN / CELLS
OFFSETS = _AXIS[None] + 1j * _AXIS[:, None]  # of each cell from the centre, in hand sizes
CLEAR_DIFFERENCE = np.array([22, 7, 7], np.float32)  # in OpenCV's Lab: wide in lightness, to pass over soft shadows
MAX_SLIP = 4  # pairs of cells: the most by which parallax is corrected


@dataclass(frozen=True)
class View:
    snapshot: int
    centre: complex  # in pixels of the full picture
    unit: complex  # one hand size, pointing to the view's right

    @classmethod
    def of_box(cls, snapshot: int, box: Floats) -> Self:
        return cls(snapshot, complex(*centres(box)), complex(sizes(box)))

    def like(self, view: View, base: View) -> View:
        """The view that lies to this one as `view` lies to `base`."""
        turn = self.unit / base.unit
        return View(self.snapshot, self.centre + (view.centre - base.centre) * turn, view.unit * turn)

    def inside(self, box: Floats) -> Flags:
        """The cells in the box: none if it is NaN."""
        at = self.centre + self.unit * OFFSETS
        return np.asarray((box[0] < at.real) & (at.real < box[2]) & (box[1] < at.imag) & (at.imag < box[3]))


class Film:
    """The snapshots of a recording."""

    def __init__(self, seen: Observations) -> None:
        self._seen = seen
        self.time_s = seen.frames.time_s[seen.snapshots.frame]
        camera = np.where(np.isnan(seen.frames.camera), np.eye(2, 3), seen.frames.camera)
        self._turns, self._shifts = (camera[:, 0, column] + 1j * camera[:, 1, column] for column in (0, 2))
        self._picture = lru_cache(32)(lambda row: cv2.cvtColor(seen.snapshots.picture(row), cv2.COLOR_RGB2Lab))

    def carried(self, view: View, snapshot: int) -> View:
        """The same place in another snapshot, by the camera's motion between the two."""
        first, last = sorted(self._seen.snapshots.frame[[view.snapshot, snapshot]])
        turns = np.cumprod(np.append(1, self._turns[first + 1 : last + 1]))
        turn, shift = complex(turns[-1]), complex((self._shifts[first + 1 : last + 1] * turns[-1] / turns[1:]).sum())
        if snapshot < view.snapshot:
            turn, shift = 1 / turn, -shift / turn
        return View(snapshot, view.centre * turn + shift, view.unit * turn)

    def matched(self, view: View, snapshot: int) -> View:
        """As `carried`, then slid to fit the pixels: the table is nearer than the walls that the motion came from."""
        guess = self.carried(view, snapshot)
        first, second = (self.cut(each)[::2, ::2] for each in (view, guess))
        inner = np.s_[MAX_SLIP:-MAX_SLIP, MAX_SLIP:-MAX_SLIP]
        compared = (shown(first) & shown(second) & (np.abs(OFFSETS[::2, ::2]) > 0.6))[inner]
        slid = sliding_window_view(second / CLEAR_DIFFERENCE, compared.shape, (0, 1))[..., compared]
        misfit = np.abs(slid - (first / CLEAR_DIFFERENCE)[inner][compared].T).sum(axis=2).clip(max=1.5).sum(axis=2)
        steps = np.arange(-MAX_SLIP, MAX_SLIP + 1)
        slips = (steps[None] + 1j * steps[:, None]).ravel()
        slip = slips[
            (misfit.ravel() / (1 + compared.sum()) + 0.004 * np.abs(slips)).argmin()
        ]  # A bare table stays put.
        return View(snapshot, guess.centre + guess.unit * slip * 2 * SPAN / CELLS, guess.unit)

    def cut(self, view: View) -> Pixels:
        """(CELLS, CELLS, 3) in Lab, and zero outside the picture."""
        picture = self._picture(view.snapshot)
        zoom = picture.shape[1] / self._seen.width_px
        step, first = zoom * view.unit * SPAN / CELLS, zoom * (view.centre + view.unit * OFFSETS[0, 0]) - (0.5 + 0.5j)
        to_picture = np.array([(step.real, -step.imag, first.real), (step.imag, step.real, first.imag)])
        flags = cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP
        return np.asarray(cv2.warpAffine(picture, to_picture, (CELLS, CELLS), flags=flags), np.uint8)


def shown(cut: Pixels) -> Flags:
    """The cells inside the picture. No real colour has an a* near zero."""
    return np.asarray(cv2.erode(cut[..., 1], np.ones((3, 3))) > 40)


def differing(cut: Pixels, other: Pixels, tolerance: float = 1) -> Floats:
    """From 0 to 1, how surely each cell's colour is not found at or beside that cell of the other cut."""
    lowest, highest = cv2.erode(other, np.ones((3, 3))), cv2.dilate(other, np.ones((3, 3)))
    beyond = cv2.max(cv2.subtract(lowest, cut), cv2.subtract(cut, highest)) / (tolerance * CLEAR_DIFFERENCE)
    return np.asarray((2 * np.sqrt(np.square(beyond) @ np.ones(3)) - 0.6).clip(0, 1) * (shown(cut) & shown(other)))
