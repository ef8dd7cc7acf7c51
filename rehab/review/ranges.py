"""Corrections that hold over a stretch of time, and what they make of a run's hands."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, replace
from typing import Any, Self

import numpy as np
from django.db.models import TextChoices
from django.utils.translation import gettext_lazy as _

from detection.results import Analysis, Owner, Repetition, Side
from rehab.recordings.timeline import Timeline
from rehab.review.content import extent_s

OPPOSITE = {Side.LEFT: Side.RIGHT, Side.RIGHT: Side.LEFT}

type Stretch = tuple[float, float]  # start_s, end_s


class RangeKind(TextChoices):
    SWAP = "swap", _("Sides swapped")
    OTHER_PERSON = "other_person", _("Someone else's hand")
    EXCLUDE = "exclude", _("Excluded")


@dataclass(frozen=True)
class Range:
    """Ranges apply in the order in which they were made."""

    kind: RangeKind
    start_s: float
    end_s: float
    side: Side | None = None  # the hand that is someone else's

    def holds(self, time_s: float) -> bool:
        return self.start_s <= time_s <= self.end_s

    def stored(self, timeline: Timeline) -> dict[str, Any]:
        marks = [timeline.mark(self.start_s), timeline.mark(self.end_s)]
        return {"kind": self.kind, "side": self.side, "marks": marks}

    @classmethod
    def read(cls, stored: dict[str, Any], timeline: Timeline) -> Self:
        start_s, end_s = map(timeline.time_s, stored["marks"])
        return cls(RangeKind(stored["kind"]), start_s, end_s, stored["side"] and Side(stored["side"]))


def exclusions(ranges: Iterable[Range]) -> list[Stretch]:
    """The excluded stretches in order, joined where they meet."""
    joined: list[Stretch] = []
    for start_s, end_s in sorted((each.start_s, each.end_s) for each in ranges if each.kind == RangeKind.EXCLUDE):
        if joined and start_s <= joined[-1][1]:
            joined[-1] = joined[-1][0], max(end_s, joined[-1][1])
        else:
            joined.append((start_s, end_s))
    return joined


def touches(repetition: Repetition, stretches: Sequence[Stretch]) -> bool:
    """Any part is enough: each of its events enters some figure."""
    if not stretches:
        return False
    first_s, last_s = extent_s(repetition)
    return any(start_s < last_s and first_s < end_s for start_s, end_s in stretches)


def relabelled(analysis: Analysis, ranges: Iterable[Range]) -> Analysis:
    """With the sides and owners that the clinician gave its hands. The large columns are shared, not copied."""
    if not (relabelling := [each for each in ranges if each.kind != RangeKind.EXCLUDE]):
        return analysis
    sides, owners = analysis.hands.side.astype("U7"), analysis.hands.owner.astype("U6")
    for each in relabelling:
        rows = _rows_between(analysis, each.start_s, each.end_s)
        side, owner = sides[rows], owners[rows]
        if each.kind == RangeKind.SWAP:
            left, right = ((owner == Owner.WEARER) & (side == one) for one in (Side.LEFT, Side.RIGHT))
            side[left], side[right] = Side.RIGHT, Side.LEFT
        else:
            owner[side == each.side] = Owner.OTHER
    return replace(analysis, hands=replace(analysis.hands, side=sides, owner=owners))


def without_excluded_hands(analysis: Analysis, excluded: Sequence[Stretch]) -> Analysis:
    if not excluded:
        return analysis
    kept = np.ones(len(analysis.hands), bool)
    for start_s, end_s in excluded:
        kept[_rows_between(analysis, start_s, end_s)] = False
    return replace(analysis, hands=analysis.hands[kept])


def _rows_between(analysis: Analysis, start_s: float, end_s: float) -> slice:
    frames = analysis.frames.time_s.searchsorted([start_s, end_s])
    return slice(*analysis.hands.frame.searchsorted(frames))
