"""Recall and precision of found hands against labelled ones, with the side required."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass

import numpy as np

from detection.hands.boxes import areas, intersections, overlaps
from detection.lab.examples import Label
from detection.results import Floats, Hands, Owner, Side

MIN_IOU = 0.5
MIN_WIDTH_SHARE = 1 / 20  # Hands smaller than this share of the frame's width are not scored.
MIN_COVER = 0.5  # A box that lies this much on a hand that is not scored is no error.


@dataclass(frozen=True)
class Attempt:
    """One frame's truth, and what a method found in it."""

    width_px: int
    truth: Sequence[Label]
    found: Sequence[Label]


@dataclass(frozen=True)
class Tally:
    hits: int
    misses: int
    false_alarms: int

    @property
    def recall(self) -> float:
        return self.hits / (self.hits + self.misses) if self.hits + self.misses else np.nan

    @property
    def precision(self) -> float:
        return self.hits / (self.hits + self.false_alarms) if self.hits + self.false_alarms else np.nan


def as_labels(hands: Hands) -> list[Label]:
    rows = zip(hands.box.tolist(), hands.side, hands.owner, strict=True)
    return [Label(tuple(box), Side(side), Owner(owner)) for box, side, owner in rows]


def tally(attempts: Iterable[Attempt], *, sides: Sequence[Side], owner: Owner | None) -> Tally:
    """Counts the hands of `owner`, or everyone's. A method that names no owner is not blamed for others' hands."""
    hits = misses = false_alarms = 0
    for attempt in attempts:
        scored = [label for label in attempt.truth if _scored(label, attempt.width_px)]
        unscored = [label for label in attempt.truth if label not in scored]
        others = [label for label in scored if owner and label.owner != owner]
        for side in sides:
            wanted = [label for label in scored if label.side == side and label not in others]
            for found in attempt.found:
                if found.side != side or (owner and found.owner not in (owner, None)):
                    continue
                overlap = overlaps(_boxes([found]), _boxes(wanted))[0]
                if overlap.max(initial=0) >= MIN_IOU:
                    hits += 1
                    del wanted[overlap.argmax()]
                elif not _lies_on(found, unscored if found.owner else unscored + others):
                    false_alarms += 1
            misses += len(wanted)
    return Tally(hits, misses, false_alarms)


def wrong_sides(attempts: Iterable[Attempt]) -> tuple[int, int]:
    """Of the wearer's hands that were found as such: how many had the opposite side, and how many there were."""
    pairs = [
        (truth.side, found.side)
        for attempt in attempts
        for truth in attempt.truth
        for found in attempt.found
        if truth.owner == found.owner == Owner.WEARER
        and _scored(truth, attempt.width_px)
        and overlaps(_boxes([truth]), _boxes([found])).item() >= MIN_IOU
    ]
    return sum(found not in (truth, Side.UNKNOWN) for truth, found in pairs), len(pairs)


def _scored(label: Label, width_px: int) -> bool:
    x1, y1, x2, y2 = label.box
    return label.clear and label.side != Side.UNKNOWN and max(x2 - x1, y2 - y1) >= MIN_WIDTH_SHARE * width_px


def _lies_on(found: Label, labels: Sequence[Label]) -> bool:
    box = _boxes([found])
    return bool(intersections(box, _boxes(labels)).max(initial=0) >= MIN_COVER * areas(box)[0])


def _boxes(labels: Sequence[Label]) -> Floats:
    return np.array([label.box for label in labels], float).reshape(-1, 4)
