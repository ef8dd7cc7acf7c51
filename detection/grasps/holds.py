"""When a hand holds an object: the signs of all rows weighed together, in a chain of two states."""

from dataclasses import dataclass

import numpy as np

from detection.grasps.cues import Signs, log_odds
from detection.grasps.trails import RATE_HZ, Trail
from detection.results import Flags, Floats

EAGERNESS = 0.7  # log odds for each change: a false repetition is listed for review, and a missed one is not

# How far the hand must carry what it holds, in hand sizes. One that steadies something, or makes a fist, stays put.
MIN_CARRY = 0.3
MIN_UNSEEN_CARRY = 0.7  # when no object was seen to move
MIN_SEEN = 0.25  # of the sign `object_moves`: a third of a wooden cube
MIN_GAP_S = 0.5  # between holds: less is a shift of the fingers, as even the quickest return and reach take longer
MIN_CONFIDENCE = 0.15  # hardly above even odds


@dataclass(frozen=True)
class Hold:
    contact: int  # its first row in the trail
    release: int  # the row after its last
    confidence: float

    @property
    def rows(self) -> slice:
        return slice(self.contact, self.release)


def find_holds(trail: Trail, signs: Signs) -> list[Hold]:
    chance = hold_chances(
        log_odds(signs.holding), log_odds(signs.taking) + EAGERNESS, log_odds(signs.letting_go) + EAGERNESS
    )
    holds = []
    for contact, release in _runs(chance > 0.5):
        rows = slice(contact, release)
        seen = max(signs.taking["object_moves"][rows].max(), signs.letting_go["object_moves"][rows].max())
        carries = trail.distance_from(contact, rows).max() >= (MIN_CARRY if seen >= MIN_SEEN else MIN_UNSEEN_CARRY)
        confidence = (2 * chance[rows].mean() - 1) * trail.tracked[rows].mean()
        has_event = release - contact < len(trail)
        if carries and confidence >= MIN_CONFIDENCE and has_event:
            holds.append(Hold(contact, release, round(float(confidence), 2)))
    return holds


def _runs(held: Flags) -> list[list[int]]:
    """The first row and the row after the last of each run, joining those that are too close to be two."""
    edges = np.flatnonzero(np.diff(held, prepend=False, append=False))
    gaps = edges[1:-1].reshape(-1, 2)
    kept = gaps[gaps[:, 1] - gaps[:, 0] >= MIN_GAP_S * RATE_HZ]
    return list(np.concatenate([edges[:1], kept.ravel(), edges[-1:]]).reshape(-1, 2).tolist())


def hold_chances(holding: Floats, taking: Floats, letting_go: Floats) -> Floats:
    """The chance of a hold in each row, given the log odds of all rows: the forward-backward algorithm."""
    past = odds_from_before(holding, taking, letting_go)
    future = odds_from_before(holding[::-1], np.roll(letting_go, -1)[::-1], np.roll(taking, -1)[::-1])[::-1]
    odds = past * np.exp(holding) * future
    return np.asarray(odds / (1 + odds))


def odds_from_before(holding: Floats, taking: Floats, letting_go: Floats) -> Floats:
    """Of a hold in each row, from the rows before it alone."""
    odds = [1.0]
    for held, takes, lets_go in np.exp([holding[:-1], taking[1:], letting_go[1:]]).T.tolist():
        odds.append((odds[-1] * held + takes) / (1 + odds[-1] * held * lets_go))
    return np.array(odds)
