"""One hand's speed and opening over time, thinned for drawing."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import uniform_filter1d

from detection.grasps.paths import follow
from detection.results import Analysis, Floats, Side

MIN_BIN_S = 0.1  # about the interval between two runs of the landmark model
SPEED_FRAMES = 5  # averaged before the speed is taken, so that a still hand's jitter does not draw as movement


@dataclass(frozen=True)
class Curves:
    """Values at the middles of even stretches of time. None is a gap, to be drawn as one."""

    time_s: tuple[float, ...]
    speed: tuple[float | None, ...]  # hand sizes a second, with the camera's motion removed
    opening: tuple[float | None, ...]  # palm lengths
    tracked: tuple[bool, ...]


def hand_curves(
    analysis: Analysis, side: Side, start_s: float = 0, end_s: float | None = None, *, points: int = 1500
) -> Curves:
    """The curves of the wearer's hand on one side, with at most `points` values each."""
    end_s = analysis.duration_s if end_s is None else end_s
    path = follow(analysis.frames, analysis.hands, side, start_s, end_s)
    if len(path) < 2:
        return Curves((), (), (), ())
    intervals_s = np.gradient(path.time_s)
    bin_s = 1.2 * max(MIN_BIN_S, float(np.median(intervals_s)))
    edges_s = np.linspace(start_s, end_s, 1 + int(np.clip((end_s - start_s) / bin_s, 1, points)))
    speed = np.hypot(*uniform_filter1d(np.nan_to_num(path.step), SPEED_FRAMES, axis=0).T) / intervals_s
    speed[np.isnan(path.step[:, 0])] = np.nan

    def thinned(values: Floats) -> tuple[float | None, ...]:
        known = np.isfinite(values)
        totals = np.histogram(path.time_s[known], edges_s, weights=values[known])[0].tolist()
        counts = np.histogram(path.time_s[known], edges_s)[0].tolist()
        return tuple(round(total / count, 3) if count else None for total, count in zip(totals, counts, strict=True))

    return Curves(
        time_s=tuple(((edges_s[:-1] + edges_s[1:]) / 2).round(3).tolist()),
        speed=thinned(speed),
        opening=thinned(path.opening),
        tracked=tuple((share or 0) >= 0.5 for share in thinned(path.tracked.astype(float))),
    )
