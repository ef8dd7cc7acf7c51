"""Looks for a load: pixels at the fingers that travel with the hand, and not with the table.

This takes no knowledge of what a hand or an object looks like, so it errs in other places than the networks do.
"""

from collections.abc import Iterator

import numpy as np

from detection.grasps.trails import Trail
from detection.grasps.views import OFFSETS, Film, View, differing, shown
from detection.hands.boxes import sizes
from detection.results import Floats

# All chosen by cross-validation over the training and validation sources.
STRIDE = 0.25  # hand sizes between two snapshots that are compared: a distance, so that pace does not matter
ZOOM = 0.6  # of a view, so that its cells are as fine as a snapshot's pixels
TOLERANCE = 2  # times the usual, for a load that turns and catches the light
POSED = (0.18, 0.2)  # the lead that says nothing, and how much more or less than that says much
UNPOSED = (0.36, 0.3)  # with no landmarks the view is of the whole hand, which travels with itself

AROUND = np.s_[14:-14, 14:-14]
AT_THE_FINGERS = np.exp(-2 * np.abs(OFFSETS[AROUND]) ** 2)


def loads(film: Film, trail: Trail) -> Floats:
    """(T,) from -1 for a hand that moves empty to 1 for one that carries something. NaN where it does not move."""
    lead, rows = np.full(len(trail), np.nan), trail.rows_at(film.time_s)
    for first, last in _strides(trail[rows]):
        ends = trail[rows[[first, last]]]
        both_ways = _lead(film, first, last, ends), _lead(film, last, first, ends[::-1])
        lead[rows[first] : rows[last] + 1] = np.mean(both_ways)
    even, clear = np.where(np.isnan(trail.opening)[:, None], UNPOSED, POSED).T
    return np.asarray(np.tanh((lead - even) / clear))


def _strides(at: Trail) -> Iterator[tuple[int, int]]:
    """Pairs of snapshots, end to end but for the hand's halts. `at` has a row for each snapshot."""
    place, first = (at.place @ [1, 1j]).tolist(), 0
    for last in range(1, len(at)):
        if not (at.tracked[first] and at.tracked[last]):
            first = last
        elif abs(place[last] - place[first]) >= STRIDE:
            while abs(place[last] - place[first + 1]) >= 0.8 * STRIDE:
                first += 1
            yield first, last
            first = last


def _lead(film: Film, snapshot: int, other: int, ends: Trail) -> float:
    """The share of the cells that the hand's motion explains, less the share that the camera's does."""
    here = View(snapshot, complex(*ends.fingers[0]), complex(ZOOM * sizes(ends.box[0])))
    with_table = film.carried(here, other)
    with_hand = View(other, here.centre + complex(*(ends.flow[1] - ends.flow[0])), with_table.unit)
    cut, *others = (film.cut(view)[AROUND] for view in (here, with_table, with_hand))
    weights = AT_THE_FINGERS * shown(np.minimum.reduce([cut, *others]))
    off_table, off_hand = (differing(cut, each, TOLERANCE) for each in others)
    return float(np.average(off_table - off_hand, weights=weights)) if weights.any() else np.nan
