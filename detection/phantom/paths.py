"""Quantities that change over time as human movements do."""

from dataclasses import dataclass

import numpy as np
from numpy.typing import ArrayLike

from detection.results import Floats

OVERLAP = 0.25  # of one submovement with the next, so that the hand slows between them without quite stopping


def minimum_jerk(share: Floats) -> Floats:
    """Progress from 0 to 1 along the smoothest movement there is (Flash and Hogan 1985)."""
    u = np.clip(share, 0, 1)
    return u**3 * (10 - 15 * u + 6 * u**2)


@dataclass(frozen=True)
class Timing:
    start_s: float
    moving_s: float
    segments: int = 1
    pause_s: float = 0.0  # half way

    @property
    def end_s(self) -> float:
        return self.start_s + self.moving_s + self.pause_s

    def progress(self, time_s: Floats) -> Floats:
        if self.pause_s:
            half_s, segments = self.moving_s / 2, -(-self.segments // 2)
            first, second = (Timing(start_s, half_s, segments) for start_s in (self.start_s, self.end_s - half_s))
            return (first.progress(time_s) + second.progress(time_s)) / 2
        stroke_s = self.moving_s / (1 + (self.segments - 1) * (1 - OVERLAP))
        starts_s = np.linspace(self.start_s, self.end_s - stroke_s, self.segments)
        return np.asarray(minimum_jerk((time_s[:, None] - starts_s) / stroke_s).mean(axis=1))


class Path:
    """An array that is moved from value to value."""

    def __init__(self, first: ArrayLike) -> None:
        self._first = self.last = np.asarray(first, float)
        self._moves: list[tuple[Timing, Floats, Floats]] = []

    def move(self, timing: Timing, to: ArrayLike, arc: ArrayLike = 0) -> None:
        """`arc` is how far the middle of the move lies from the straight line."""
        self._moves.append((timing, to - self.last, np.broadcast_to(arc, self.last.shape)))
        self.last = np.asarray(to, float)

    def at(self, time_s: Floats) -> Floats:
        """A row for each of the rising times."""
        steps = np.zeros((len(time_s) + 1, *self._first.shape))
        values = self._first + steps[1:]
        for timing, change, arc in self._moves:
            start, end = np.searchsorted(time_s, (timing.start_s, timing.end_s))
            progress = timing.progress(time_s[start:end])
            values[start:end] += np.multiply.outer(progress, change)
            values[start:end] += np.multiply.outer(4 * progress * (1 - progress), arc)
            steps[end] += change
        return np.asarray(values + steps[:-1].cumsum(axis=0))


def wobble(rng: np.random.Generator, time_s: Floats, band_hz: tuple[float, float], columns: int) -> Floats:
    """(F, columns): irregular oscillations with the power of a sine of amplitude 1."""
    hz, phase = rng.uniform(*band_hz, (columns, 4)), rng.uniform(0, 1, (columns, 4))
    return np.asarray(np.sin(2 * np.pi * (time_s[:, None, None] * hz + phase)).sum(axis=-1) / 2)
