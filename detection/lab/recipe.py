"""The training data of the shipped weights, made from the training sources of the footage and from the phantom."""

from collections.abc import Callable, Iterator
from pathlib import Path

import cv2
import numpy as np

from detection.lab import footage
from detection.lab.examples import Label, Labelled, load, read_examples, store
from detection.phantom.stills import render_still
from detection.results import Pixels

# Of each batch. Real hands in many scenes come first; the phantom adds the chest view, and hands beside a second person's.
SHARES = {"labelled": 0.7, "egohands": 0.08, "backgrounds": 0.05, "phantom": 0.17}
PHANTOM_STILLS = 2400
PHANTOM_PX = (384, 256)
MIN_VISIBLE = 0.25  # Share of a synthetic hand's landmarks that must show for it to count as a hand.


def prepare(source: Path, data: Path, report: Callable[[str], None]) -> None:
    """Writes a folder for each part of `SHARES` into `data`. Parts that are there already are kept."""
    rooms = footage.backgrounds(source, test=False)
    parts = {
        "labelled": load(footage.model_labelled(source, "train")),
        "egohands": load(footage.egohands(source, test=False)),
        "backgrounds": load(rooms),
        "phantom": _phantom(load(rooms)),
    }
    for name, pictures in parts.items():
        if not (data / name / "labels.csv").exists():
            report(name)
            store(pictures, data / name)


def pools(data: Path) -> list[tuple[list[Labelled], float]]:
    return [(list(load(read_examples(data / name / "labels.csv"))), share) for name, share in SHARES.items()]


def _phantom(rooms: Iterator[Labelled]) -> Iterator[Labelled]:
    """Synthetic arms and objects over photographs that hold no hand."""
    grounds = [pixels for pixels, _ in rooms]
    for seed in range(PHANTOM_STILLS):
        rng = np.random.default_rng(seed)
        still = render_still(seed, size_px=PHANTOM_PX)
        cover = still.rgba[..., 3].astype(np.float32) / 255
        ground = _part_of(grounds[seed % len(grounds)], rng)
        pixels = cv2.blendLinear(np.ascontiguousarray(still.rgba[..., :3]), ground, cover, 1 - cover)
        labels = (Label(tuple(h.box), h.side, h.owner, h.holding, h.visible >= MIN_VISIBLE) for h in still.hands)
        yield np.asarray(cv2.GaussianBlur(pixels, (0, 0), rng.uniform(0.3, 0.9))), tuple(labels)


def _part_of(picture: Pixels, rng: np.random.Generator) -> Pixels:
    height, width = (np.array(picture.shape[:2]) * rng.uniform(0.4, 1)).astype(int)
    top, left = rng.integers(np.subtract(picture.shape[:2], (height, width)) + 1)
    part = picture[top : top + height, left : left + width]
    return np.asarray(cv2.resize(part, PHANTOM_PX, interpolation=cv2.INTER_AREA))
