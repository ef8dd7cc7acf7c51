"""Training batches for the published methods: shifted, zoomed, mirrored and tinted crops of labelled pictures."""

import math
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np
import torch
from numpy.random import Generator
from torch import Tensor

from detection.hands.boxes import areas, centres
from detection.lab.augment import MIN_SIZE_PX, MIN_VISIBLE
from detection.lab.examples import Example, Label, load
from detection.lab.methods.network import SIDES, Design, Hands
from detection.results import Floats, Pixels, Side

MAX_ZOOM = 1.35
NEAR_A_HAND = 0.85  # Share of the crops.
GREY = (114, 114, 114)


@dataclass(frozen=True)
class Lesson:
    jpeg: Pixels  # Compressed, so that a whole data set fits in memory.
    labels: tuple[Label, ...]
    proposals: Floats


class Lessons:
    """A file is read, and its proposals are found, when it is first drawn. Both are kept."""

    def __init__(self, examples: Sequence[Example], design: Design) -> None:
        self._examples, self._design = examples, design
        self._by_file: dict[Path, list[Example]] = defaultdict(list)
        for example in sorted(examples, key=lambda example: example.frame):
            self._by_file[example.file].append(example)
        self._read: dict[Example, Lesson] = {}
        self.sided = any(label.side != Side.UNKNOWN for example in examples for label in example.labels)

    def batch(self, count: int, rng: Generator) -> tuple[Tensor, list[Hands]]:
        chosen = [self._lesson(self._examples[index]) for index in rng.integers(len(self._examples), size=count)]
        pictures, targets = zip(*(self._crop(lesson, rng) for lesson in chosen), strict=True)
        return as_batch(pictures), list(targets)

    def _lesson(self, example: Example) -> Lesson:
        if example not in self._read:
            together = self._by_file[example.file]
            for each, (pixels, labels) in zip(together, load(together), strict=True):
                zoom = min(1.0, MAX_ZOOM * zoom_to(pixels, self._design.side_px))
                small = np.asarray(cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA), np.uint8)
                proposals = self._design.propose(small) if self._design.propose else np.zeros((0, 4))
                jpeg = np.asarray(cv2.imencode(".jpg", small)[1])
                self._read[each] = Lesson(jpeg, tuple(label.scaled(zoom) for label in labels), proposals)
        return self._read[example]

    def _crop(self, lesson: Lesson, rng: Generator) -> tuple[Pixels, Hands]:
        pixels = np.asarray(cv2.imdecode(lesson.jpeg, cv2.IMREAD_COLOR))
        boxes = np.array([label.box for label in lesson.labels]).reshape(-1, 4)
        side_px, mirrored = self._design.crop_px or self._design.side_px, rng.random() < 0.5
        zoom = zoom_to(pixels, self._design.side_px) * MAX_ZOOM ** rng.uniform(-1, 1)
        scale = np.array([-zoom if mirrored else zoom, zoom])
        shift = side_px / 2 - scale * _centre(np.array(pixels.shape[1::-1]), boxes, side_px / zoom, rng)
        affine = np.column_stack([np.diag(scale), shift + (scale - 1) / 2])  # OpenCV counts from a pixel's middle.
        view = cv2.warpAffine(pixels, affine, (side_px, side_px), borderValue=GREY)

        boxes, taught = _moved(boxes, scale, shift, side_px)
        taught &= np.array([label.clear and (label.side in SIDES or not self.sided) for label in lesson.labels], bool)
        rights = np.array([label.side == Side.RIGHT for label in lesson.labels], bool) != (mirrored and self.sided)
        proposals, seen = _moved(lesson.proposals, scale, shift, side_px)
        return _tinted(_hidden(np.asarray(view), boxes[~taught], boxes[taught]), rng), {
            "boxes": torch.tensor(boxes[taught]).float(),
            "labels": 1 + torch.tensor(rights[taught]).long(),
            "proposals": torch.tensor(proposals[seen] if seen.any() else [[0, 0, side_px, side_px]]).float(),
        }


def zoom_to(picture: Pixels, side_px: int) -> float:
    """What brings the picture to the area of a square with this side."""
    return side_px / math.sqrt(picture.shape[0] * picture.shape[1])


def as_batch(pictures: Sequence[Pixels]) -> Tensor:
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2) / 255


def _centre(extent: Floats, boxes: Floats, span: float, rng: Generator) -> Floats:
    """Of a crop that is `span` wide, and lies inside the picture as far as it can."""
    centre = rng.random(2) * extent
    if len(boxes) and rng.random() < NEAR_A_HAND:
        centre = centres(boxes[rng.integers(len(boxes))]) + rng.uniform(-0.4, 0.4, 2) * span
    return np.asarray(centre.clip(*np.sort([np.full(2, span / 2), extent - span / 2], 0)))


def _moved(boxes: Floats, scale: Floats, shift: Floats, side_px: int) -> tuple[Floats, np.ndarray]:
    """The boxes in the crop, and whether enough is left of each."""
    whole = np.sort(boxes.reshape(-1, 2, 2) * scale + shift, 1).reshape(-1, 4)
    inside = whole.clip(0, side_px)
    return inside, areas(inside) >= np.maximum(MIN_VISIBLE * areas(whole), MIN_SIZE_PX**2)


def _hidden(picture: Pixels, doubtful: Floats, taught: Floats) -> Pixels:
    """The libraries' losses cannot leave a region out, so what is neither hand nor background is painted over."""
    painted = picture.copy()
    for x1, y1, x2, y2 in doubtful.round().astype(int):
        painted[y1:y2, x1:x2] = GREY
    for x1, y1, x2, y2 in taught.round().astype(int):
        painted[y1:y2, x1:x2] = picture[y1:y2, x1:x2]
    return painted


def _tinted(picture: Pixels, rng: Generator) -> Pixels:
    """Another saturation, colour cast and exposure."""
    saturation = rng.uniform(0.6, 1.3)
    mix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.025, (3, 3))
    return np.asarray(cv2.transform(picture, mix * math.exp(rng.uniform(-0.5, 0.3))))
