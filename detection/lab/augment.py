"""Turns a labelled picture into one of endless training crops."""

import math

import cv2
import numpy as np
from numpy.random import Generator

from detection.lab.examples import Label, Labelled
from detection.models.head import INPUT_AREA_PX
from detection.results import Floats, Owner, Pixels, Side

UPRIGHT_DEG = 45  # Past this turn, a forearm no longer comes from the edge that it came from.
MIN_VISIBLE = 0.4  # A hand with less of its box in the crop is neither a hand nor background.
MIN_SIZE_PX = 9  # Nor is one smaller than about a cell of the finest level.

# A rounded square that touches the box on all sides. It stands in for the hand's outline, so turned boxes stay tight.
_RAYS = np.exp(2j * np.pi * np.arange(24) / 24).view(float).reshape(-1, 2)
OUTLINE = np.sign(_RAYS) * np.abs(_RAYS) ** 0.9 / 2


def crop(picture: Labelled, size_px: tuple[int, int], rng: Generator) -> tuple[Pixels, Floats]:
    """A random view, and a row a hand: x1, y1, x2, y2, clear, right, wearer, holding, with NaN where not known."""
    pixels, labels = picture
    angle_deg, mirrored = _angle(rng), rng.random() < 0.5
    view = _view(picture, size_px, angle_deg, mirrored, rng)
    if np.linalg.norm(view[0, :2]) < 0.5:  # Bilinear sampling alone would alias.
        pixels = np.asarray(cv2.blur(pixels, (3, 3)))
    border = [float(level) for level in rng.integers(0, 160, 3)]
    warped = cv2.warpAffine(pixels, view, size_px, borderValue=border)
    rows = np.array([[*_moved(label, view, size_px), *_traits(label, angle_deg, mirrored)] for label in labels])
    rows = rows.reshape(-1, 8)
    rows = rows[(rows[:, 2:4] > rows[:, :2]).all(1)]
    return _degrade(_recolour(_occlude(np.asarray(warped), rows, rng), rng), rng), rows


def _angle(rng: Generator) -> float:
    """Most footage is from the head. Turned on its side, it shows forearms as a camera on the chest sees them."""
    low, high = [(0, 15), (15, 65), (65, 125)][rng.choice(3, p=[0.7, 0.14, 0.16])]
    return float(rng.uniform(low, high) * rng.choice([-1, 1]))


def _view(picture: Labelled, size_px: tuple[int, int], angle_deg: float, mirrored: bool, rng: Generator) -> Floats:
    """The affine map from the picture to the crop, which most often lies near a hand."""
    pixels, labels = picture
    extent, size = np.array(pixels.shape[1::-1], float), np.array(size_px, float)
    scale = math.sqrt(INPUT_AREA_PX / extent.prod()) * math.exp(rng.uniform(-0.6, 0.45))
    centre = rng.random(2) * extent
    if labels and rng.random() < 0.88:
        box = np.reshape(labels[rng.integers(len(labels))].box, (2, 2))
        if rng.random() < 0.15:  # From the chest, a hand can span half the frame.
            scale = min(rng.uniform(80, 190) / (box[1] - box[0]).max(), 2.0)
        centre = box.mean(0) + rng.uniform(-0.42, 0.42, 2) * size / scale
    margin = np.minimum(size / scale, extent) / 2
    if rng.random() < 0.8:  # Stay inside the picture, so that arms leave by the crop's edge as they do by a frame's.
        centre = np.clip(centre, margin, extent - margin)
    stretch = math.exp(rng.uniform(-0.12, 0.12))
    linear = cv2.getRotationMatrix2D((0, 0), angle_deg, scale)[:, :2] * [-stretch if mirrored else stretch, 1 / stretch]
    return np.column_stack([linear, size / 2 - linear @ centre])


def _moved(label: Label, view: Floats, size_px: tuple[int, int]) -> list[float]:
    """The label's box in the crop, and whether it is still a clear hand."""
    corners = np.reshape(label.box, (2, 2))
    outline = (corners.mean(0) + OUTLINE * (corners[1] - corners[0])) @ view[:, :2].T + view[:, 2]
    whole = np.array([outline.min(0), outline.max(0)])
    inside = whole.clip(0, size_px)
    area = np.diff(inside, axis=0).prod()
    clear = label.clear and area >= max(MIN_VISIBLE * np.diff(whole, axis=0).prod(), MIN_SIZE_PX**2)
    return [*inside.ravel(), float(clear)]


def _traits(label: Label, angle_deg: float, mirrored: bool) -> list[float]:
    right = math.nan if label.side == Side.UNKNOWN else float((label.side == Side.RIGHT) != mirrored)
    wearer = math.nan if label.owner is None else float(label.owner == Owner.WEARER)
    if abs(angle_deg) > UPRIGHT_DEG:
        # An anticlockwise turn brings the wearer's forearms in from the right edge. That is how their right hand
        # looks from the chest, but never their left. Turned hands of others could be anyone's.
        if wearer != 1:
            wearer = math.nan
        elif right != (angle_deg > 0):
            right = wearer = math.nan
    return [right, wearer, math.nan if label.holding is None else float(label.holding)]


def _occlude(pixels: Pixels, rows: Floats, rng: Generator) -> Pixels:
    """Covers a small part of some hands with a plain patch, as a splint, a dressing or a tool does."""
    for x1, y1, x2, y2 in rows[rng.random(len(rows)) < 0.15, :4]:
        centre = rng.uniform(x1, x2), rng.uniform(y1, y2)
        axes = (x2 - x1) * rng.uniform(0.1, 0.7), (y2 - y1) * rng.uniform(0.1, 0.4)
        cv2.ellipse(pixels, (centre, axes, rng.uniform(0, 180)), [float(c) for c in rng.integers(0, 256, 3)], -1)
    return pixels


def _recolour(pixels: Pixels, rng: Generator) -> Pixels:
    """Other light and other skin: saturation, colour cast, exposure and contrast."""
    saturation = 0.0 if rng.random() < 0.05 else rng.uniform(0.45, 1.45)
    mix = saturation * np.eye(3) + (1 - saturation) / 3 + rng.normal(0, 0.035, (3, 3))
    curve = np.linspace(0, 1, 256) ** math.exp(rng.uniform(-0.45, 0.5)) * math.exp(rng.triangular(-1.5, 0, 0.45))
    levels = ((curve + rng.uniform(-0.04, 0.08)) * 255).clip(0, 255).astype(np.uint8)
    return np.asarray(cv2.LUT(cv2.transform(pixels, mix), levels))


def _degrade(pixels: Pixels, rng: Generator) -> Pixels:
    """Motion blur, uneven light and sensor noise."""
    height, width = pixels.shape[:2]
    if rng.random() < 0.25:
        streak = cv2.line(np.zeros((7, 7), np.float32), (3, 3), rng.integers(0, 7, 2).tolist(), [1.0])
        pixels = np.asarray(cv2.filter2D(pixels, -1, streak / streak.sum()))
    if rng.random() < 0.35:
        light = cv2.resize(rng.integers(75, 165, (4, 4, 1), np.uint8).repeat(3, 2), (width, height))
        pixels = np.asarray(cv2.multiply(pixels, light, scale=1 / 128))
    if rng.random() < 0.2:
        grain = rng.integers(0, rng.integers(4, 24), pixels.shape, np.uint8)
        pixels = np.asarray(cv2.add(pixels, grain))
    return pixels
