"""From the wearer's hands to their repetitions."""

from itertools import groupby, pairwise

import numpy as np

from detection.grasps.halts import find_halts
from detection.grasps.trails import Trail, trail_of
from detection.observations import Observations, Sightings
from detection.results import Hands, Owner, Repetition, Side

MIN_CARRY = 0.4  # hand sizes


def find_repetitions(seen: Observations, hands: Hands, evidence: Sightings) -> tuple[Repetition, ...]:
    """In order of time. `evidence` has a row for each row of `hands`."""
    repetitions: list[Repetition] = []
    for side in (Side.LEFT, Side.RIGHT):
        hand = evidence[(hands.owner == Owner.WEARER) & (hands.side == side)]
        if len(hand) > 1:
            repetitions += _of_hand(trail_of(hand, seen.frames), side)
    return tuple(sorted(repetitions, key=lambda repetition: repetition.contact_s or 0))


def _of_hand(trail: Trail, side: Side) -> list[Repetition]:
    halts = find_halts(trail)
    holding = np.nan_to_num(trail.holding)
    carries = [holding[one.middle : other.middle + 1].mean() > 0.5 for one, other in pairwise(halts)]
    rows, repetitions = trail.time_s.tolist(), []
    for carrying, run in groupby(range(len(carries)), carries.__getitem__):
        strokes = list(run)
        first, last = strokes[0], strokes[-1] + 1
        if carrying and np.ptp(trail.place[halts[first].middle : halts[last].middle + 1], axis=0).max() >= MIN_CARRY:
            start_s, contact_s = (rows[halts[first - 1].departure], rows[halts[first].middle]) if first else [None] * 2
            cut = last == len(carries)
            release_s, end_s = [None] * 2 if cut else (rows[halts[last].middle], rows[halts[last + 1].arrival])
            repetitions.append(Repetition(side, start_s, contact_s, release_s, end_s))
    return repetitions
