"""Every span of a trail that might be a hold, from a possible contact to a possible release, with its signs."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass

import numpy as np

from detection.grasps.cues import STEPS_A_SECOND, Cues
from detection.grasps.trails import RATE_HZ, Trail
from detection.results import Floats, Integers

MIN_HOLD_S, MAX_HOLD_S = 0.3, 60  # the second is three times the slowest repetition
MAX_RELEASES = 80  # weighed for one contact: half a minute of wiping
MIN_CARRY = 0.27  # hand sizes between two pauses. A hand that steadies, fumbles or makes a fist stays within it
STEPS_A_CARRY = 5  # keeps a sum over the way on the scale of the other signs
FULL_CARRY, FULL_HOLD_S = 1.2, 3.0  # a longer one is no surer


@dataclass(frozen=True)
class Spans:
    """Those that begin with one contact."""

    contacts: Integers  # (N,)
    releases: Integers  # (N,)
    signs: Mapping[str, Floats]  # each (N,)


def possible_holds(trail: Trail, cues: Cues) -> Iterator[Spans]:
    """In order of contact."""
    for number, contact in enumerate(cues.contacts.rows.tolist()):
        first, last = cues.releases.rows.searchsorted(contact + RATE_HZ * np.array([MIN_HOLD_S, MAX_HOLD_S]))
        ends = np.arange(first, min(last, first + MAX_RELEASES))
        carry = _carry(trail, cues, contact, cues.releases.rows[ends])
        if len(ends := ends[carry >= MIN_CARRY]):
            releases = cues.releases.rows[ends]
            signs = _at_events(cues, number, ends) | _between(trail, cues, contact, releases)
            signs["carry"] = np.log(carry[carry >= MIN_CARRY].clip(max=FULL_CARRY))
            yield Spans(np.full(len(ends), contact), releases, signs)


def _at_events(cues: Cues, number: int, ends: Integers) -> dict[str, Floats]:
    taking, letting_go = cues.contacts.signs, cues.releases.signs
    both = taking["object_moves"][number] * letting_go["object_moves"][ends]
    return {name: taking[name][number] + letting_go[name][ends] for name in taking} | {"object_at_both_ends": both}


def _carry(trail: Trail, cues: Cues, contact: int, releases: Integers) -> Floats:
    """The extent of the way from the first pause of each span to its last, which leaves out a reach and a return."""
    first = cues.pauses[cues.pauses.searchsorted(min(contact, len(trail) - 1))]
    lasts = cues.pauses[cues.pauses.searchsorted(releases, "right") - 1].clip(first)
    place = trail.place[first : lasts.max(initial=first) + 1]
    return np.asarray(np.hypot(*(np.maximum.accumulate(place) - np.minimum.accumulate(place))[lasts - first].T))


def _between(trail: Trail, cues: Cues, contact: int, releases: Integers) -> dict[str, Floats]:
    rows, last = slice(contact, releases[-1]), releases - contact - 1
    steps, length_s = cues.steps[rows], (last + 1) / RATE_HZ
    slack = (-cues.grips[rows] * (steps + STEPS_A_SECOND / RATE_HZ)).cumsum()
    worst = np.sqrt(np.maximum.accumulate(slack - np.minimum.accumulate(slack)))
    return {
        "any_hold": np.ones(len(releases)),
        "looks_full": (cues.looks[rows] * steps).cumsum()[last] / STEPS_A_CARRY,
        "loaded": (cues.load[rows] * steps).cumsum()[last] / STEPS_A_CARRY,
        "slackens": np.maximum(worst, cues.slack[rows].cumsum())[last],  # the worst stretch, or all of them
        "halted": cues.halted[rows].cumsum()[last] / (last + 1),
        "cropped": trail.cropped[rows].cumsum()[last] / (last + 1),
        "out_of_view": (~trail.tracked[rows]).cumsum()[last] / RATE_HZ,
        "lasts": np.log(length_s.clip(max=FULL_HOLD_S) / FULL_HOLD_S),
    }
