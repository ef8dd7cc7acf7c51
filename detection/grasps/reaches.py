"""Where the reach before a hold begins, and where the return after it ends."""

from bisect import bisect_left, bisect_right
from collections.abc import Sequence

import numpy as np

from detection.grasps.halts import NEAR, Halt, stay_around
from detection.grasps.trails import RATE_HZ, Trail

REACH, RETURN = -1, 1  # the way in time from the hold
MAX_PAUSE_S = 3.0  # a longer halt is a rest, and no part of the movement
MIN_DIRECTNESS = 0.7  # a pause lies on the way: this share of the path beyond it leads away from the object
EASING = 1.6  # a smooth movement takes this many times longer over its first 7% of a hand size than over the next 15%


def rest_row(trail: Trail, halts: Sequence[Halt], event: int, way: int, limit: int) -> int | None:
    """The row in which the hand leaves its rest for a contact, or is back after a release.

    It looks as far as the row `limit`. A hand that goes out of view is at rest.
    """
    first, last = sorted((event, limit))
    between = halts[bisect_left(halts, first, key=_middle) : bisect_right(halts, last, key=_middle)]
    rest, place = None, trail.place[event]
    for halt in between[::way]:
        there = trail.place[halt.middle]
        onward = np.hypot(*(there - trail.place[event])) - np.hypot(*(place - trail.place[event]))
        if not rest and onward < 2 * NEAR and trail.tracked[halt.middle]:
            continue  # still at the object
        if rest and onward < MIN_DIRECTNESS * np.hypot(*(there - place)):
            break
        rest, place = halt, there
        if halt.departure - halt.arrival > MAX_PAUSE_S * RATE_HZ or not trail.tracked[halt.middle]:
            break
    return _edge(trail, rest, way, first, last) if rest else None


def _edge(trail: Trail, rest: Halt, way: int, first: int, last: int) -> int | None:
    """A hand gathers speed so gently that it has been moving for a while by the time that it is seen to."""
    stirs = rest.departure if way == REACH else rest.arrival
    leaves = stay_around(trail, rest.middle, NEAR)[way == REACH]
    row = round(stirs + EASING * (stirs - leaves))
    if not 0 <= row < len(trail):
        return None
    return int(np.clip(sorted((rest.middle, row, stirs))[1], first, last))


def _middle(halt: Halt) -> int:
    return halt.middle
