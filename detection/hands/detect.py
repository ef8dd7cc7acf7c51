"""YOLOv7 on single pictures."""

import hashlib
import math
from collections.abc import Callable, Sequence
from dataclasses import dataclass, replace
from pathlib import Path
from typing import Self

import cv2
import numpy as np

from detection import models
from detection.hands.boxes import areas, centres, intersections, overlaps
from detection.models.device import Device, chosen_device
from detection.models.head import BINS, HAND, INPUT_AREA_PX, STRIDES
from detection.models.runtime import Network
from detection.results import Flags, Floats, Pixels, Table
lazy from detection.models import pytorch  # PyTorch is optional.

WEIGHTS = Path(models.__file__).with_name("weights") / "hands.xml"
MIN_SCORE = 0.08  # Low, because a weak box can still carry a track through blur.
SAME_HAND_IOU = 0.4  # Two real hands seldom overlap more.
# A box with this share of it inside a better one, or the other way round, is that hand's fingers or forearm, unless
# they differ by this much in side or owner. Chosen on the validation clips and phantom exercises.
NESTED_SHARE, MAX_TRAIT_GAP = 0.5, 0.4
MAX_HANDS = 8
# A wearer's hand this share of the width right of the middle is this many times as likely to be the right one.
# The validation frames would take more, but then a reach across the table could overrule what the hand looks like.
PLACE_SHARE, PLACE_ODDS = 0.15, 5.0
STILL_ZOOMS = (0.8, 1.0, 1.25)
SCORE, RIGHT, WEARER = 4, 5, 6  # Columns of a row of cells or hands, which are laid out as `Detections` is.
GPU_BATCH = 32  # About a second of video.


@dataclass(frozen=True)
class Detections(Table):
    """A row a hand in one picture, the surest first."""

    box: Floats  # (N, 4)
    score: Floats  # (N,): that this is a hand
    right: Floats  # (N,): that it is a right hand
    wearer: Floats  # (N,): that it is the wearer's
    holding: Floats  # (N,): that it grips an object

    def leaning_right(self, odds: Floats) -> Self:
        """With further evidence that makes each hand `odds` times as likely to be a right one."""
        return replace(self, right=self.right * odds / (self.right * odds + 1 - self.right))


class Detector:
    """For pictures of one shape. Boxes are in pixels of `size_px`, even if the pictures given are smaller copies."""

    def __init__(self, size_px: tuple[int, int], weights: Path = WEIGHTS) -> None:
        self._size_px, self._weights = size_px, weights
        self._networks: dict[tuple[int, int], Callable[[Sequence[Pixels]], list[list[Floats]]]] = {}
        self._on_gpu = chosen_device() == Device.CUDA
        self.batch_size = GPU_BATCH if self._on_gpu else 1
        self.input_px = input_size(size_px)
        self.name = name_of(weights)

    def batch(self, frames: Sequence[Pixels], numbers: Sequence[int] | None = None) -> list[Detections]:
        """One look at each frame of a video, given their `numbers` in it. Fastest with `batch_size` of them.

        Every second frame is seen in a mirror, so a track has two opinions for the cost of one. The brighter half of
        the picture settles which frames those are, so a mirrored video shows the network the very same pictures.
        """
        numbered = zip(numbers or range(len(frames)), frames, strict=True)
        mirrored = [_brighter_on_the_left(frame) != number % 2 for number, frame in numbered]
        return [self._detections(hands) for hands in self._look(frames, self.input_px, mirrored)]

    def __call__(self, still: Pixels) -> Detections:
        """A still has no neighbouring frames to outvote a slip, so it is seen at several sizes, and mirrored."""
        views = []
        for zoom in STILL_ZOOMS:
            views += self._look([still, still], input_size(self._size_px, zoom), [False, True])
        agreed = merged(np.concatenate(views), score=lambda scores: scores[: len(views)].sum() / len(views))
        return self._detections(agreed[np.argsort(-agreed[:, SCORE])])

    def _look(self, pictures: Sequence[Pixels], input_px: tuple[int, int], mirrored: Sequence[bool]) -> list[Floats]:
        if input_px not in self._networks:
            self._networks[input_px] = self._load(input_px).batch
        shown = [_shown(picture, input_px, flip) for picture, flip in zip(pictures, mirrored, strict=True)]
        found = []
        for levels, flip in zip(self._networks[input_px](shown), mirrored, strict=True):
            hands = merged(np.concatenate([_decoded(*level) for level in zip(levels, STRIDES, strict=True)]))
            if flip:
                hands[:, [0, 2, RIGHT]] = (input_px[0], input_px[0], 1) - hands[:, [2, 0, RIGHT]]
            hands[:, :4] = (hands[:, :4] / (input_px * 2)).clip(0, 1) * (self._size_px * 2)
            found.append(hands)
        return found

    def _detections(self, hands: Floats) -> Detections:
        """Training crops hide where in the frame a hand lies, so that hint of its side is added here."""
        found = Detections(hands[:, :4], *hands[:, SCORE:].T)
        place = (centres(found.box)[:, 0] / self._size_px[0] - 0.5) / PLACE_SHARE
        return found.leaning_right(PLACE_ODDS ** (found.wearer * place.clip(-1, 1)))

    def _load(self, input_px: tuple[int, int]) -> Network | pytorch.TorchNetwork:
        if not self._on_gpu:
            return Network(self._weights, input_px, white=255)
        return pytorch.TorchNetwork(self._weights.with_suffix(".safetensors"), Device.CUDA)


def name_of(weights: Path) -> str:
    """As a run records it."""
    return "yolov7-tiny-" + hashlib.sha256(weights.with_suffix(".bin").read_bytes()).hexdigest()[:8]


def input_size(size_px: tuple[int, int], zoom: float = 1.0) -> tuple[int, int]:
    """The nearest shape in whole cells of the coarsest level. The slight stretch is within what training shows."""
    scale = zoom * math.sqrt(INPUT_AREA_PX / math.prod(size_px)) / STRIDES[-1]
    width, height = (STRIDES[-1] * min(max(round(side * scale), 2), 24) for side in size_px)
    return width, height


def shrink(picture: Pixels, size_px: tuple[int, int]) -> Pixels:
    """Halves while it can: OpenCV averages exact halves many times faster than any other ratio."""
    while picture.shape[1] >= 2 * size_px[0] and picture.shape[0] >= 2 * size_px[1]:
        picture = np.asarray(cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return np.asarray(cv2.resize(picture, size_px))


def _shown(picture: Pixels, size_px: tuple[int, int], mirrored: bool) -> Pixels:
    small = shrink(picture, size_px)
    return np.asarray(cv2.flip(small, 1), np.uint8) if mirrored else small


def _brighter_on_the_left(picture: Pixels) -> bool:
    rows, half = picture[::8], picture.shape[1] // 2
    return bool(sum(cv2.sumElems(rows[:, :half])) > sum(cv2.sumElems(rows[:, picture.shape[1] - half :])))


def _decoded(level: Floats, stride: int) -> Floats:
    """A row a cell that sees a hand: its box, then the chances of a hand and of each trait."""
    rows, columns = np.nonzero(level[HAND] > math.log(MIN_SCORE / (1 - MIN_SCORE)))
    cells = level[:, rows, columns].T
    chances = np.exp(cells[:, :HAND].reshape(-1, 4, BINS))
    reach = chances @ np.arange(BINS) / chances.sum(2)
    box = (np.column_stack([columns, rows] * 2) + 0.5 + reach * [-1, -1, 1, 1]) * stride
    return np.column_stack([box, 1 / (1 + np.exp(-cells[:, HAND:]))]).astype(np.float32)


def merged(cells: Floats, score: Callable[[Floats], np.floating] = np.max) -> Floats:
    """Non-maximum suppression in which the suppressed cells vote: their mean is steadier than the best one alone."""
    cells = cells[np.argsort(-cells[:, SCORE])]
    hands: list[Floats] = []
    while len(cells) and len(hands) < MAX_HANDS:
        same = overlaps(cells[:1, :4], cells[:, :4])[0] > SAME_HAND_IOU
        same[0] = True
        votes = cells[same, SCORE] ** 2
        hands.append(votes @ cells[same] / votes.sum())
        hands[-1][SCORE] = score(cells[same, SCORE])
        cells = cells[~(same | _nested(cells))]
    return np.array(hands, np.float32).reshape(-1, cells.shape[1])


def _nested(cells: Floats) -> Flags:
    """The cells that show a part of the first one's hand, or that hand with its forearm."""
    area, traits = areas(cells[:, :4]), cells[:, [RIGHT, WEARER]]
    inside = intersections(cells[:1, :4], cells[:, :4])[0] > NESTED_SHARE * np.minimum(area, area[0])
    return np.asarray(inside & (np.abs(traits - traits[0]).max(1) < MAX_TRAIT_GAP))
