"""How smooth a reach is: SPARC and LDLJ (Balasubramanian et al. 2015), and movement units."""

import math
from dataclasses import dataclass

import numpy as np
from scipy.fft import dct, idct

from detection.grasps.paths import Path
from detection.grasps.values import Measure, Reason
from detection.results import Floats

# SPARC's published settings.
PADDING_LEVEL = 4
CUTOFF_HZ = 10.0
AMPLITUDE_FLOOR = 0.05

UNIT_DIP = 0.15  # of the peak speed: a shallower dip does not begin a new movement unit

LEAD_IN, LEAD_OUT = 0.3, 0.15  # of a reach's time. The second is less, to stay clear of the carry
MAX_LEAD_IN_S = 2.0

MIN_FRAME_RATE = 19.9  # twice the cut-off, less rounding of timestamps
MIN_FRAMES = 10  # fewer leave nothing to tell jitter by
MAX_FRAME_GAP = 2.5  # usual frame intervals: one dropped frame passes, two do not
MIN_REACH = 0.5  # hand sizes; below that, the opening of the fingers moves the box as much as the arm does
MAX_JITTER = 0.01  # of the reach's length; 3 mm in 300 mm takes a perfect reach from -1.40 to -2.10
MAX_SWAY = 1.0  # camera travel over hand travel; parallax leaves about a tenth of it in the path
FALSE_KEEP = 0.01  # the chance that any pure-noise component of a reach survives `without_jitter`


@dataclass(frozen=True)
class Smoothness:
    sparc: Measure
    ldlj: Measure
    movement_units: Measure

    @classmethod
    def withheld(cls, reason: Reason) -> Smoothness:
        return cls(*[Measure(reason=reason)] * 3)


def sparc(speed: Floats, rate_hz: float) -> float:
    """Spectral arc length of a speed profile: about -1.4 for one smooth movement, lower for a broken one."""
    nfft = 2 ** (math.ceil(math.log2(len(speed))) + PADDING_LEVEL)
    spectrum = np.abs(np.fft.rfft(speed, nfft))
    spectrum = (spectrum / spectrum.max())[: int(CUTOFF_HZ * nfft / rate_hz) + 1]
    first, last = np.flatnonzero(spectrum >= AMPLITUDE_FLOOR)[[0, -1]]
    return -float(np.hypot(1 / (last - first), np.diff(spectrum[first : last + 1])).sum())


def ldlj(speed: Floats, rate_hz: float) -> float:
    """Log dimensionless jerk of a speed profile. Lower is less smooth."""
    duration_s, jerk = len(speed) / rate_hz, np.diff(speed, 2) * rate_hz**2
    return -math.log(duration_s**3 / speed.max() ** 2 * (jerk**2).sum() / rate_hz)


def movement_units(speed: Floats) -> int:
    """The number of peaks in a speed profile that a clear dip sets apart."""
    dip = UNIT_DIP * speed.max()
    units, rising, turn = 0, False, 0.0
    for value in speed.tolist():
        change = value - turn if rising else turn - value
        if change > 0:
            turn = value
        elif -change > dip:
            units, rising, turn = units + (not rising), not rising, value
    return units


def without_jitter(position: Floats) -> tuple[Floats, float]:
    """Drops the components of an (N, 2) path that do not rise above its jitter, and gives the jitter's size.

    Jitter is as strong at every frequency, so the top third of the spectrum, where no arm moves, measures it. A fixed
    low-pass filter would either erase tremor or leave enough noise to make a slow reach look jerky.
    """
    components = dct(position, axis=0, norm="ortho")
    power = (components**2).sum(axis=1)
    variance = power[2 * len(power) // 3 :].mean() / 2
    components[power < 2 * variance * math.log(len(power) / FALSE_KEEP)] = 0
    return idct(components, axis=0, norm="ortho"), math.sqrt(variance)


def whole_reach(path: Path, start_s: float, contact_s: float) -> Path:
    """From where the hand is slowest just before the start, to where it is slowest just after contact.

    Both are marked while the hand still moves a little. Cut there, the speed has a jump, which scores as a jerk.
    """
    before = path.between(start_s - min(LEAD_IN * (contact_s - start_s), MAX_LEAD_IN_S), start_s)
    after = path.between(contact_s, contact_s + LEAD_OUT * (contact_s - start_s))
    return path.between(_slowest_s(before[::-1], start_s), _slowest_s(after, contact_s))


def _slowest_s(path: Path, otherwise_s: float) -> float:
    """As far along the path as the hand is seen without a break."""
    path = path[np.logical_and.accumulate(path.seen & np.isfinite(path.step[:, 0]))]
    speed = np.hypot(*(path.step[1:] + path.step[:-1]).T)
    return float(path.time_s[speed.argmin() + 1]) if len(speed) else otherwise_s


def reach_smoothness(reach: Path) -> Smoothness:
    """Scores the path from the start of a reach to contact, unless the score would describe the video instead."""
    if reason := _unfit(reach):
        return Smoothness.withheld(reason)
    even_s, interval_s = np.linspace(reach.time_s[0], reach.time_s[-1], len(reach), retstep=True)
    travelled = np.vstack([[0, 0], reach.step[1:].cumsum(axis=0)])
    position, jitter = without_jitter(np.column_stack([np.interp(even_s, reach.time_s, axis) for axis in travelled.T]))
    length = np.hypot(*(position - position[0]).T).max()
    steps = np.hypot(*np.diff(position, axis=0).T)
    if length < MIN_REACH:
        return Smoothness.withheld(Reason.REACH_TOO_SHORT)
    if jitter > MAX_JITTER * length:
        return Smoothness.withheld(Reason.JITTER)
    if np.hypot(*reach.sway[1:].T).sum() > MAX_SWAY * steps.sum():
        return Smoothness.withheld(Reason.CAMERA_MOTION)
    rate_hz = 1 / float(interval_s)
    return Smoothness(Measure(sparc(steps, rate_hz)), Measure(ldlj(steps, rate_hz)), Measure(movement_units(steps)))


def _unfit(reach: Path) -> Reason | None:
    if len(reach) < 2:
        return Reason.REACH_TOO_SHORT
    intervals_s = np.diff(reach.time_s)
    if intervals_s.mean() > 1 / MIN_FRAME_RATE:
        return Reason.LOW_FRAME_RATE
    if len(reach) < MIN_FRAMES:
        return Reason.REACH_TOO_SHORT
    if not reach.seen.all() or intervals_s.max() > MAX_FRAME_GAP * intervals_s.mean():
        return Reason.FRAMES_MISSING
    if np.isnan(reach.step[1:]).any():
        return Reason.CAMERA_MOTION
    return None
