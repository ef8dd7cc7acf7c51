"""Which spans are holds. Each has odds from its signs, and those that overlap compete: a semi-Markov random field."""

import json
from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from detection import models
from detection.grasps.spans import Spans
from detection.grasps.trails import RATE_HZ, Trail
from detection.results import Flags, Floats, Integers
from detection.spill import Spool

WEIGHTS = Path(models.__file__).with_name("weights") / "holds.json"  # from `python -m benchmarks.grasps fit`
MIN_GAP_S = 0.6  # between holds: less is a shift of the fingers, as even the quickest return and reach take longer
MIN_CHANCE = 0.4  # under a half, since a false repetition is listed for review and a missed one is not
FAINT_SHARE, PLAIN_ODDS = 0.3, 5.0  # of log odds: fumbles in the phantom exercises reach 3, and holds are near 20
NEGLIGIBLE = 0.002  # chance
SAME_HOLD_IOU = 0.5
MAX_NUDGE_S = 0.14  # under half of the shortest hold and of the gap


@dataclass(frozen=True)
class Hold:
    contact: int  # its first row in the trail
    release: int  # the row after its last
    confidence: float

    @property
    def rows(self) -> slice:
        return slice(self.contact, self.release)


def find_holds(trail: Trail, possible: Iterable[Spans], weights: Mapping[str, float] | None = None) -> list[Hold]:
    """In order. One that fills the video has no event to list."""
    weights, weighed = weights or _shipped(), Spool()
    for each in possible:
        odds = np.sum([weights[name] * sign for name, sign in each.signs.items()], axis=0)
        weighed.add({"contacts": each.contacts, "releases": each.releases, "odds": odds})
    if not (columns := weighed.columns()):
        return []
    contacts, releases, odds = columns.values()
    chance, _ = chances(contacts, releases, odds)
    likely = chance > NEGLIGIBLE
    contacts, releases, odds, chance = contacts[likely], releases[likely], odds[likely], chance[likely]
    sureness = dict(_best(contacts, releases, chance))
    best = np.array(sorted(sureness), int)
    cut = (contacts[best] == 0) | (releases[best] == len(trail))
    holds = []
    for span in best[cut | ~_faint(odds[best])].tolist():
        near, overlap = overlapping(contacts, releases, contacts[span], releases[span])
        alike = near[overlap >= SAME_HOLD_IOU]
        contact = _agreed(contacts[span], contacts[alike], chance[alike], edge=0)
        release = _agreed(releases[span], releases[alike], chance[alike], edge=len(trail))
        confidence = sureness[span] * float(trail.tracked[contact:release].mean())
        if confidence >= MIN_CHANCE and release - contact < len(trail):
            holds.append(Hold(contact, release, round(confidence, 2)))
    return holds


def chances(contacts: Integers, releases: Integers, odds: Floats) -> tuple[Floats, float]:
    """The chance that each span is a hold, and the log of the total odds of all sets of spans that keep apart.

    This is the forward-backward algorithm. The spans are in order of contact, and `odds` are logarithms.
    """
    firsts = np.flatnonzero(np.append(True, contacts[1:] != contacts[:-1]))
    rows = contacts[firsts]
    groups = [slice(*ends) for ends in pairwise([*firsts.tolist(), len(contacts)])]
    following = rows.searchsorted(releases + round(MIN_GAP_S * RATE_HZ))
    onward = np.zeros(len(rows) + 1)  # the log odds of all that can happen from each contact on
    for number, spans in reversed(list(enumerate(groups))):
        onward[number] = np.logaddexp.reduce(odds[spans] + onward[following[spans]], initial=onward[number + 1])

    chance = np.empty(len(odds))
    free, passes = np.append(1.0, np.zeros(len(rows))), np.exp(np.diff(onward))  # that the hand comes to it empty
    for number, spans in enumerate(groups):
        chance[spans] = free[number] * np.exp(odds[spans] + onward[following[spans]] - onward[number])
        free[number + 1] += free[number] * passes[number]
        np.add.at(free, following[spans], chance[spans])
    return chance, float(onward[0])


def overlapping(contacts: Integers, releases: Integers, contact: float, release: float) -> tuple[Integers, Floats]:
    """The spans that begin near enough to share half of their time with one more, and their IoU with it."""
    near = np.arange(*contacts.searchsorted([2 * contact - release, release]))
    shared = np.minimum(releases[near], release) - np.maximum(contacts[near], contact)
    return near, shared / (np.maximum(releases[near], release) - np.minimum(contacts[near], contact))


def _best(contacts: Integers, releases: Integers, chance: Floats) -> Iterator[tuple[int, float]]:
    """Many spans share the chance of one hold. The one closest to the others stands for them, with their sum."""
    closeness, sureness = np.zeros((2, len(chance)))
    for span, (contact, release) in enumerate(zip(contacts.tolist(), releases.tolist(), strict=True)):
        near, overlap = overlapping(contacts, releases, contact, release)
        closeness[span] = (overlap - SAME_HOLD_IOU).clip(0) @ chance[near]
        sureness[span] = (overlap >= SAME_HOLD_IOU) @ chance[near]
    held, gap = np.zeros(releases.max(initial=0), bool), round(MIN_GAP_S * RATE_HZ)
    for span in np.argsort(-closeness).tolist():
        if sureness[span] >= MIN_CHANCE and not held[contacts[span] : releases[span]].any():
            held[max(contacts[span] - gap, 0) : releases[span] + gap] = True
            yield span, min(1, float(sureness[span]))


def _agreed(row: int, others: Integers, chance: Floats, edge: int) -> int:
    """An event is moved towards where the spans put it on average, unless the video's edge cuts it off."""
    most = MAX_NUDGE_S * RATE_HZ
    return (
        edge
        if row == edge
        else round(row + np.average(others - row, weights=chance * (others != edge)).clip(-most, most))
    )


def _faint(odds: Floats) -> Flags:
    """Where the holds around it are plain to see, one with far less evidence is something else, such as a fumble."""
    around = [np.append(odds[max(each - 2, 0) : each], odds[each + 1 : each + 3]) for each in range(len(odds))]
    usual = np.array([np.median(others) if len(others) >= 2 else -np.inf for others in around])
    return np.asarray(odds < np.minimum(FAINT_SHARE * usual, PLAIN_ODDS))


@cache
def _shipped() -> dict[str, float]:
    return dict(json.loads(WEIGHTS.read_text(encoding="utf-8")))
