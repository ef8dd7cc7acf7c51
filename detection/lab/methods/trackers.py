"""Following hands from frame to frame: KCF alone, KCF with a detector to start it again, and ByteTrack."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from itertools import count

import cv2
import numpy as np
from ultralytics.engine.results import Boxes
from ultralytics.trackers import BYTETracker
from ultralytics.utils import YAML, IterableSimpleNamespace
from ultralytics.utils.checks import check_yaml

from detection.hands.boxes import overlaps
from detection.lab.evaluation.matching import boxes
from detection.lab.examples import Label
from detection.lab.methods.contrib import needs_contrib
from detection.lab.methods.interface import Detector, sure
from detection.results import Pixels
from detection.video import Frame

LOOK_S = 1 / 3  # KCF cannot tell that it drifts or that a hand has come in, so the detector looks this often anyway.
UNCONFIRMED_S = 1.0  # How long KCF is believed where the detector sees no hand.
SAME_HAND_IOU = 0.3
MAX_HANDS = 4  # Two people's. Each costs a filter, and a poor detector would start dozens.
MIN_SIDE_PX = 8  # OpenCV's KCF fails on a box of a few pixels.


@dataclass
class _Followed:
    hand: Label
    found_s: float
    kcf: cv2.TrackerKCF

    @classmethod
    def start(cls, hand: Label, bgr: Pixels, time_s: float) -> _Followed:
        """The box grows by a few pixels, to sides whose Fourier transform is several times quicker."""
        x1, y1, x2, y2 = hand.box
        width, height = cv2.getOptimalDFTSize(round(x2 - x1)), cv2.getOptimalDFTSize(round(y2 - y1))
        kcf = cv2.TrackerKCF.create()
        kcf.init(bgr, (round((x1 + x2 - width) / 2), round((y1 + y2 - height) / 2), width, height))
        return cls(hand, time_s, kcf)

    def moves_on(self, bgr: Pixels) -> bool:
        held, (x, y, width, height) = self.kcf.update(bgr)
        if held:
            self.hand = replace(self.hand, box=(x, y, x + width, y + height))
        return held


def kcf_alone(detect: Detector, frames: Iterable[Frame]) -> Iterator[list[Label]]:
    """Starts on the first hands that the detector finds, and is never corrected."""
    needs_contrib()
    followed: list[_Followed] = []
    for frame in frames:
        bgr = _bgr(rgb := frame.rgb())
        if followed:
            yield [each.hand for each in followed if each.moves_on(bgr)]
            continue
        hands = [replace(hand, track=number) for number, hand in enumerate(_starts(detect(rgb)), 1)]
        followed = [_Followed.start(hand, bgr, frame.time_s) for hand in hands]
        yield hands


def kcf_with_restarts(detect: Detector, frames: Iterable[Frame]) -> Iterator[list[Label]]:
    """The detector looks when KCF has lost a hand or has none, and every `LOOK_S`."""
    needs_contrib()
    followed: list[_Followed] = []
    numbers, looked_s = count(1), 0.0
    for frame in frames:
        bgr = _bgr(rgb := frame.rgb())
        held = [each for each in followed if each.moves_on(bgr) and frame.time_s - each.found_s <= UNCONFIRMED_S]
        if not held or len(held) < len(followed) or frame.time_s - looked_s >= LOOK_S:
            fresh, looked_s = [], frame.time_s
            for hand in _starts(detect(rgb)):
                overlap = overlaps(boxes([hand]), boxes([each.hand for each in followed]))[0]
                known = followed.pop(overlap.argmax()) if overlap.max(initial=0) >= SAME_HAND_IOU else None
                number = known.hand.track if known else next(numbers)
                fresh.append(_Followed.start(replace(hand, track=number), bgr, frame.time_s))
            held = [*fresh, *(each for each in held if each in followed)][:MAX_HANDS]
        followed = held
        yield [each.hand for each in followed]


def bytetrack(detect: Detector, frames: Iterable[Frame]) -> Iterator[list[Label]]:
    """Ultralytics' tracker, with its default settings."""
    tracker = BYTETracker(IterableSimpleNamespace(**YAML.load(check_yaml("bytetrack.yaml"))))
    for frame in frames:
        hands = detect(rgb := frame.rgb())
        rows = np.array([[*hand.box, hand.score, 0] for hand in hands]).reshape(-1, 6)
        tracks = tracker.update(Boxes(rows, rgb.shape[:2])).tolist()
        yield [replace(hands[int(row)], box=tuple(box), track=int(number)) for *box, number, _, _, row in tracks]


def _starts(hands: list[Label]) -> list[Label]:
    """The sure hands that KCF can take. One that was found as both a left and a right is taken once."""
    kept: list[Label] = []
    for hand in sorted(sure(hands), key=lambda hand: -hand.score):
        x1, y1, x2, y2 = hand.box
        if min(x2 - x1, y2 - y1) >= MIN_SIDE_PX and overlaps(boxes([hand]), boxes(kept)).max(initial=0) < 0.5:
            kept.append(hand)
    return kept[:MAX_HANDS]


def _bgr(rgb: Pixels) -> Pixels:
    return np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR))
