"""YOLOv7 on single pictures."""

import hashlib
import math
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from detection import models
from detection.hands.boxes import overlaps
from detection.models.device import Device, chosen_device
from detection.models.head import BINS, HAND, INPUT_AREA_PX, STRIDES
from detection.models.runtime import Network
from detection.results import Floats, Pixels, Table

WEIGHTS = Path(models.__file__).with_name("weights") / "hands.xml"
MIN_SCORE = 0.08  # Low, because a weak box can still carry a track through blur.
SAME_HAND_IOU = 0.4  # Two real hands seldom overlap more.
MAX_HANDS = 8
GPU_BATCH = 32  # About a second of video.


@dataclass(frozen=True)
class Detections(Table):
    """A row a hand in one picture, the surest first."""

    box: Floats  # (N, 4)
    score: Floats  # (N,): that this is a hand
    right: Floats  # (N,): that it is a right hand
    wearer: Floats  # (N,): that it is the wearer's
    holding: Floats  # (N,): that it grips an object


class Detector:
    """For pictures of one shape. Boxes are in pixels of `size_px`, even if the pictures given are smaller copies."""

    def __init__(self, size_px: tuple[int, int], weights: Path = WEIGHTS) -> None:
        self._input_px = input_size(size_px)
        self._size_px = np.tile(size_px, 2)
        self._zoom = self._size_px / np.tile(self._input_px, 2)
        self.name = "yolov7-tiny-" + hashlib.sha256(weights.with_suffix(".bin").read_bytes()).hexdigest()[:8]
        if chosen_device() == Device.CUDA:
            from detection.models.pytorch import TorchNetwork  # PyTorch is optional.

            self._run = TorchNetwork(weights.with_suffix(".safetensors"), Device.CUDA).batch
            self.batch_size = GPU_BATCH
        else:
            self._run = Network(weights, self._input_px, white=255).batch
            self.batch_size = 1

    def __call__(self, picture: Pixels) -> Detections:
        return self.batch([picture])[0]

    def batch(self, pictures: Sequence[Pixels]) -> list[Detections]:
        """Fastest with `batch_size` pictures."""
        return [self._hands(levels) for levels in self._run([shrink(picture, self._input_px) for picture in pictures])]

    def _hands(self, levels: list[Floats]) -> Detections:
        hands = _merged(np.concatenate([_decoded(*level) for level in zip(levels, STRIDES, strict=True)]))
        box = (hands[:, :4] * self._zoom).clip(0, self._size_px)
        return Detections(box.astype(np.float32), *hands[:, 4:].T)


def input_size(size_px: tuple[int, int]) -> tuple[int, int]:
    """The nearest shape in whole cells of the coarsest level. The slight stretch is within what training shows."""
    scale = math.sqrt(INPUT_AREA_PX / math.prod(size_px)) / STRIDES[-1]
    width, height = (STRIDES[-1] * min(max(round(side * scale), 2), 24) for side in size_px)
    return width, height


def shrink(picture: Pixels, size_px: tuple[int, int]) -> Pixels:
    """Halves while it can: OpenCV averages exact halves many times faster than any other ratio."""
    while picture.shape[1] >= 2 * size_px[0] and picture.shape[0] >= 2 * size_px[1]:
        picture = np.asarray(cv2.resize(picture, None, fx=0.5, fy=0.5, interpolation=cv2.INTER_AREA))
    return np.asarray(cv2.resize(picture, size_px))


def _decoded(level: Floats, stride: int) -> Floats:
    """A row a cell that sees a hand: its box, then the chances of a hand and of each trait."""
    rows, columns = np.nonzero(level[HAND] > math.log(MIN_SCORE / (1 - MIN_SCORE)))
    cells = level[:, rows, columns].T
    chances = np.exp(cells[:, :HAND].reshape(-1, 4, BINS))
    reach = chances @ np.arange(BINS) / chances.sum(2)
    box = (np.column_stack([columns, rows] * 2) + 0.5 + reach * [-1, -1, 1, 1]) * stride
    return np.column_stack([box, 1 / (1 + np.exp(-cells[:, HAND:]))]).astype(np.float32)


def _merged(cells: Floats) -> Floats:
    """Non-maximum suppression in which the suppressed cells vote: their mean is steadier than the best one alone."""
    cells = cells[np.argsort(-cells[:, 4])]
    hands: list[Floats] = []
    while len(cells) and len(hands) < MAX_HANDS:
        same = overlaps(cells[:1, :4], cells[:, :4])[0] > SAME_HAND_IOU
        same[0] = True
        votes = cells[same, 4] ** 2
        hands.append(votes @ cells[same] / votes.sum())
        hands[-1][4] = cells[0, 4]
        cells = cells[~same]
    return np.array(hands, np.float32).reshape(-1, cells.shape[1])
