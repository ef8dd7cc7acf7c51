"""Where a hand halts. Nothing is picked up or put down at full speed, so contact and release lie in halts."""

from dataclasses import dataclass

import numpy as np

from detection.grasps.trails import Trail
from detection.results import Floats

STILL, NEAR = 0.07, 0.22  # hand sizes: within the first the hand has not moved, beyond the second it has left
MIN_SLOWING = 1.2  # a curve in a steady movement slows the hand less


@dataclass(frozen=True)
class Halt:
    """Rows of the trail."""

    arrival: int
    departure: int
    slowing: float  # how many times slower the hand is here than on its way in or out

    @property
    def middle(self) -> int:
        return (self.arrival + self.departure) // 2

    @property
    def rows(self) -> slice:
        return slice(self.arrival, self.departure + 1)


def find_halts(trail: Trail) -> list[Halt]:
    """In order. Wherever the hand lingers longest within reach of a place, it halts there."""
    linger = np.pad(trail.linger, 1)
    peaks = np.flatnonzero((linger[1:-1] >= linger[:-2]) & (linger[1:-1] >= linger[2:]))
    taken, halts = np.zeros(len(trail), bool), []
    for row in peaks[np.argsort(-trail.linger[peaks], kind="stable")].tolist():
        if taken[row]:
            continue
        near, clear = stay_around(trail, row, NEAR)
        passing = [trail.linger[edge] for edge in (near, clear) if 0 < edge < len(trail) - 1]
        slowing = float(trail.linger[row] / max(passing, default=1))
        if slowing >= MIN_SLOWING:
            arrival, departure = stay_around(trail, row, STILL)
            free = np.flatnonzero(~taken[arrival : departure + 1])
            halts.append(Halt(arrival + int(free[0]), arrival + int(free[-1]), slowing))
            taken[near : clear + 1] = True
    return sorted(halts, key=lambda halt: halt.middle)


def stay_around(trail: Trail, row: int, radius: float) -> tuple[int, int]:
    """The first and last row of the stay within the radius of where the hand is at `row`."""
    return row - _stay(trail.place[row::-1], radius), row + _stay(trail.place[row:], radius)


def _stay(place: Floats, radius: float) -> int:
    """Looks only as far as it must, so that the time taken does not grow with the recording."""
    rows = 64
    while not (outside := np.hypot(*(place[:rows] - place[0]).T) > radius).any() and rows < len(place):
        rows *= 4
    return int(outside.argmax()) - 1 if outside.any() else len(place) - 1
