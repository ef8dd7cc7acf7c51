"""What a trained detector adds to the data for its next round: new frames, and the pictures that it gets wrong."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import replace
from functools import cache
from itertools import pairwise
from pathlib import Path

import numpy as np

from detection.hands.boxes import overlaps
from detection.hands.detect import Detections, Detector, input_size, shrink
from detection.lab.examples import Example, Label, Labelled, load
from detection.results import Floats, Pixels

FOUND_SCORE = 0.4  # About where the tracker believes a box.
SUSPECT_SCORE = 0.25
FOUND_IOU = 0.5
NEAR_IOU = 0.25  # Between a hand and the place halfway between where it was and where it will be.
STRAY_IOU = 0.1


class Teacher:
    """A detector for pictures of any shape."""

    def __init__(self, weights: Path) -> None:
        self._detector = cache(lambda size_px: Detector(size_px, weights))

    def __call__(self, picture: Pixels, *, careful: bool) -> Detections:
        """A careful answer is the vote of several looks, so it can teach what one look gets wrong."""
        size_px = picture.shape[1], picture.shape[0]
        detector = self._detector(input_px := input_size(size_px))  # Few shapes, as each is compiled.
        found = detector(picture) if careful else detector.batch([shrink(picture, input_px)])[0]
        return replace(found, box=found.box / (input_px * 2) * (size_px * 2))[found.score >= SUSPECT_SCORE]


def mistaken(pictures: Iterable[Labelled], teacher: Teacher) -> Iterator[Labelled]:
    """The pictures in which the teacher misses a hand, or sees one where there is none."""
    for pixels, labels in pictures:
        found = teacher(pixels, careful=False)
        overlap = overlaps(_boxes(labels), found.box)
        missed = overlap[:, found.score >= FOUND_SCORE].max(1, initial=0) < FOUND_IOU
        if any(missed & np.array([label.clear for label in labels], bool)) or any(_stray(overlap)):
            yield pixels, labels


def carried(examples: Sequence[Example], teacher: Teacher) -> Iterator[Labelled]:
    """Frames halfway between labelled ones. The teacher draws the boxes, and the neighbours say whose hands they are.

    A frame in which the teacher misses an expected hand is left out, and a hand that nobody expected teaches nothing.
    """
    for pixels, expected in load(filter(None, (_halfway(*pair) for pair in pairwise(examples)))):
        found = teacher(pixels, careful=True)
        overlap = overlaps(_boxes(expected), found.box)
        if (overlap.max(1, initial=0) >= NEAR_IOU).all() and len(set(best := overlap.argmax(1))) == len(expected):
            hands = [replace(hand, box=tuple(found.box[row])) for hand, row in zip(expected, best, strict=True)]
            yield pixels, (*hands, *(Label(tuple(box), clear=False) for box in found.box[_stray(overlap)]))


def _halfway(before: Example, after: Example) -> Example | None:
    """If both frames of one clip show the same hands."""
    earlier, later = ({(hand.side, hand.owner): hand for hand in each.labels} for each in (before, after))
    distinct = 0 < len(earlier) == len(before.labels) == len(after.labels)
    if before.file != after.file or after.frame - before.frame < 2 or not distinct or earlier.keys() != later.keys():
        return None
    hands = tuple(_between(earlier[hand], later[hand]) for hand in earlier)
    return Example(before.file, (before.frame + after.frame) // 2, hands)


def _between(first: Label, second: Label) -> Label:
    return replace(
        first,
        box=tuple(np.mean([first.box, second.box], 0)),
        holding=first.holding if first.holding == second.holding else None,
        clear=first.clear and second.clear,
    )


def _stray(overlap: Floats) -> np.ndarray:
    return np.asarray(overlap.max(0, initial=0) < STRAY_IOU)


def _boxes(labels: Sequence[Label]) -> Floats:
    return np.array([label.box for label in labels], float).reshape(-1, 4)
