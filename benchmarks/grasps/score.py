"""Pairs found grasps with true ones: the same side, and holds that overlap by half."""

from collections.abc import Sequence
from dataclasses import dataclass, field

import numpy as np

from detection.results import Repetition

MIN_IOU = 0.5
HEADER = "| Set | Videos | Grasps | Missed | False | F1 | Contact error | Release error |\n|" + " --- |" * 8


@dataclass
class Score:
    videos: int = 0
    missed: int = 0
    false: int = 0
    pairs: list[tuple[Repetition, Repetition]] = field(default_factory=list)  # true, found

    def add(self, truth: Sequence[Repetition], found: Sequence[Repetition], duration_s: float) -> None:
        spare = list(found)
        for true in truth:
            if match := next((each for each in spare if overlap(true, each, duration_s) >= MIN_IOU), None):
                spare.remove(match)
                self.pairs.append((true, match))
            else:
                self.missed += 1
        self.videos += 1
        self.false += len(spare)

    def error_s(self, event: str) -> float:
        """The median, over the pairs in which both have the event."""
        times_s = np.array([[getattr(each, event) for each in pair] for pair in self.pairs], float).reshape(-1, 2)
        return float(np.nanmedian(np.abs(times_s[:, 0] - times_s[:, 1])))

    def row(self, name: str) -> str:
        hits = len(self.pairs)
        f1 = 2 * hits / (2 * hits + self.missed + self.false)
        counts = f"{self.videos} | {hits + self.missed} | {self.missed} | {self.false}"
        return (
            f"| {name} | {counts} | {f1:.2f} | {self.error_s('contact_s'):.2f} s | {self.error_s('release_s'):.2f} s |"
        )


def overlap(one: Repetition, other: Repetition, duration_s: float) -> float:
    """Of the two holds. One that is open runs to the end of the video."""
    contacts_s = [each.contact_s or 0 for each in (one, other)]
    releases_s = [duration_s if each.release_s is None else each.release_s for each in (one, other)]
    return (one.side == other.side) * (min(releases_s) - max(contacts_s)) / (max(releases_s) - min(contacts_s))
