"""Hands from someone else's YOLO. It gives boxes and sides, and our own detector says whose each hand is."""

from collections.abc import Sequence

import numpy as np

from detection.hands.boxes import areas, overlaps
from detection.hands.classes import HandClass
from detection.hands.detect import MIN_SCORE, Detections, Detector, merged, shrink
from detection.models import ModelError
from detection.models.exported import ExportedYolo
from detection.results import Floats, Owner, Pixels, Side

PADDING = 114  # The grey that every YOLO is trained to see round a picture.
SAME_HAND_IOU = 0.3
RIGHT = {Side.LEFT: 0.02, Side.RIGHT: 0.98, Side.UNKNOWN: 0.5}
WEARER = {Owner.WEARER: 0.98, Owner.OTHER: 0.02, None: 0.5}
# A hand that nothing vouches for leans to being someone else's. A track is then the wearer's only if our detector
# knows it as such in at least a tenth of its frames.
UNVOUCHED = 0.45


class ForeignDetector:
    """Has the interface of `Detector`."""

    batch_size = 1

    def __init__(self, size_px: tuple[int, int], network: ExportedYolo, name: str) -> None:
        self.name, self._size_px, self._network, self._witness = name, size_px, network, Detector(size_px)
        self.input_px = max(network.size_px, self._witness.input_px)
        kinds = [kind if kind and kind.clear else None for kind in map(HandClass.named, network.classes)]
        sided = [kind for kind in kinds if kind and kind.side != Side.UNKNOWN and kind.owner != Owner.OTHER]
        if {kind.side for kind in sided} != {Side.LEFT, Side.RIGHT}:
            names = ", ".join(network.classes)[:200]
            raise ModelError(f"A model needs a class for the left hand and one for the right. This has: {names}.")
        self._traits = np.array([(RIGHT[kind.side], WEARER[kind.owner]) if kind else (np.nan,) * 2 for kind in kinds])
        # One that was never shown another person's hand calls every hand the patient's.
        self._knows_owner = any(kind and kind.owner == Owner.OTHER for kind in kinds) and all(k.owner for k in sided)

    def batch(self, frames: Sequence[Pixels], numbers: Sequence[int] | None = None) -> list[Detections]:
        return list(map(self._detections, frames, self._witness.batch(frames, numbers), strict=True))

    def __call__(self, still: Pixels) -> Detections:
        return self._detections(still, self._witness(still))

    def _detections(self, picture: Pixels, witnessed: Detections) -> Detections:
        hands = self._look(picture)
        box, (score, right, wearer) = hands[:, :4], hands[:, 4:].T
        # Column 0 stands for no match.
        match = np.column_stack([np.full(len(box), SAME_HAND_IOU), overlaps(box, witnessed.box)]).argmax(1)
        if not self._knows_owner:
            wearer = np.where(wearer < UNVOUCHED, wearer, np.append(UNVOUCHED, witnessed.wearer)[match])
        return Detections(box, score, right, wearer, np.append(0.5, witnessed.holding)[match])

    def _look(self, picture: Pixels) -> Floats:
        """A row a hand: its box and score, then the chances that it is a right one, and the wearer's."""
        size, room = np.array(self._size_px), np.array(self._network.size_px)
        width, height = fitted = np.maximum(1, (size * (room / size).min()).round().astype(int))
        left, top = corner = (room - fitted) // 2
        padded = np.full((room[1], room[0], 3), PADDING, np.uint8)
        padded[top : top + height, left : left + width] = shrink(picture, (width, height))

        rows = self._network(padded, MIN_SCORE)
        box = ((rows[:, :4] - np.tile(corner, 2)) / np.tile(fitted, 2)).clip(0, 1) * np.tile(size, 2)
        traits = self._traits[rows[:, 5].astype(int)]
        return merged(np.column_stack([box, rows[:, 4], traits])[~np.isnan(traits[:, 0]) & (areas(box) > 0)])
