"""Where a hand halts. Nothing is picked up or put down at full speed, so contact and release lie in halts.

A halt is found by how long the hand lingers near a place, not by its speed: distances do not depend on the patient's
pace, and tremor covers none.
"""

from dataclasses import dataclass

import numpy as np

from detection.grasps.trails import RATE_HZ, Trail
from detection.results import Floats

# In hand sizes. A hand size is about 12 cm.
STILL = 0.07
NEAR = 0.25
MAX_LINGER_S = 3  # each way: longer than the slowest movement takes to leave a place
MIN_SLOWING = 1.25


@dataclass(frozen=True)
class Halt:
    """Rows of the trail."""

    near: int  # from here the hand is near the place
    arrival: int
    middle: int
    departure: int
    clear: int  # and from here it is no longer
    slowing: float  # how many times slower the hand is here than on its way in or out


def find_halts(trail: Trail) -> list[Halt]:
    """In order. The first and the last lie at the ends of the video, even if the hand is moving there."""
    linger, last = _lingering(trail.place, 0.12), len(trail) - 1
    peaks = 1 + np.flatnonzero((linger[1:-1] >= linger[:-2]) & (linger[1:-1] >= linger[2:]))
    taken, halts = np.zeros(len(trail), bool), []
    for row in [0, last, *peaks[np.argsort(-linger[peaks], kind="stable")].tolist()]:
        if taken[row] and row != last:
            continue
        near, clear = _within(trail.place, row, NEAR)
        arrival, departure = _within(trail.place, row, STILL)
        slowing = linger[row] / max(linger[near], linger[clear])
        if row in (0, last):
            near, clear = arrival, departure
        if row in (0, last) or slowing >= MIN_SLOWING:
            halts.append(Halt(near, arrival, (arrival + departure) // 2, departure, clear, float(slowing)))
            taken[near : clear + 1] = True
    return sorted(halts, key=lambda halt: halt.middle)


def _lingering(place: Floats, radius: float) -> Floats:
    """For each row, for how many rows around it the hand stays within the radius."""
    point = place @ [1, 1j]
    reach = MAX_LINGER_S * RATE_HZ
    padded, linger = np.pad(point, reach, "edge"), np.ones(len(point))
    for way in (-1, 1):
        farthest = np.zeros(len(point))
        for offset in range(1, reach + 1):
            farthest = np.maximum(farthest, np.abs(padded[reach + way * offset :][: len(point)] - point))
            linger += (1.5 - farthest / radius).clip(0, 1)
    return linger


def _within(place: Floats, row: int, radius: float) -> tuple[int, int]:
    """The first and last row of the stay within the radius of where the hand is at `row`."""
    return row - _stay(place[row::-1], radius), row + _stay(place[row:], radius)


def _stay(place: Floats, radius: float) -> int:
    rows = 64
    while not (outside := np.hypot(*(place[:rows] - place[0]).T) > radius).any() and rows < len(place):
        rows *= 4
    return int(outside.argmax()) - 1 if outside.any() else len(place) - 1
