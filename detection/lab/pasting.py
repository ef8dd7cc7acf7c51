"""Pastes real arms onto other rooms, entering as a camera on the chest or the head sees them."""

import math
from collections.abc import Sequence
from dataclasses import dataclass

import cv2
import numpy as np
from numpy.random import Generator

from detection.lab.examples import Label, Labelled
from detection.results import Flags, Floats, Integers, Owner, Pixels, Side

# Where a right arm leaves the picture, clockwise from the right edge: from the upper corner to just past the bottom.
ELBOW_DEG = (-70, 15, 105)
HAND_SHARE = (0.06, 0.42)  # Of the picture's width.
SLEEVED_SHARE = 0.5  # Most of the arms that could be cut out are bare.
MAX_ZOOM = 2.2
MIN_IN_VIEW = 0.5


@dataclass(frozen=True)
class Cutout:
    rgba: Pixels  # the whole picture, opaque on one arm
    hand: Label


@dataclass(frozen=True)
class _Sleeve:
    colour: Floats  # RGB
    cuff: float  # How far from the hand's middle it starts, in hand sizes.
    slack: float  # How much wider than the arm it is, likewise.
    folds: Floats  # A coarse map of light and shade.

    @classmethod
    def random(cls, rng: Generator) -> _Sleeve:
        vivid, grey = rng.random(3) ** 2, rng.random()
        colour = 255 * (grey + (vivid - grey) * rng.random() ** 0.5)
        return cls(colour, rng.uniform(0.45, 0.9), rng.uniform(0.03, 0.35), rng.normal(1, 0.13, (18, 30)))


def rim(mask: Flags) -> Integers:
    """(N, 2): x and y of the mask's pixels on the picture's edge."""
    edge = mask.copy()
    edge[1:-1, 1:-1] = False
    return np.argwhere(edge)[:, ::-1]


def paste_arms(ground: Pixels, cutouts: Sequence[Cutout], rng: Generator) -> Labelled:
    """One or both of the wearer's arms. Whether a hand holds something is unknown, as the thing is not cut out."""
    size_px = ground.shape[1], ground.shape[0]
    hand_px = size_px[0] * math.exp(rng.uniform(*np.log(HAND_SHARE)))
    tone = math.exp(rng.uniform(-0.75, 0.1)) ** np.array([0.85, 1.05, 1.2])  # Darker skin is also redder.
    sleeve = _Sleeve.random(rng) if rng.random() < SLEEVED_SHARE else None
    hands: list[tuple[Side, Floats, Flags]] = []
    for side in (Side.LEFT, Side.RIGHT)[:: rng.choice([1, -1])][: rng.choice([1, 2], p=[0.35, 0.65])]:
        cutout = cutouts[int(rng.integers(len(cutouts)))]
        reach = rng.uniform(0.8, 3.5 if sleeve else 1.4)  # Cloth can be drawn out further than skin.
        view = _placement(cutout, side, hand_px * rng.uniform(0.8, 1.25), reach, size_px, rng)
        rgba: Floats = cutout.rgba.astype(np.float32) * np.array([*tone, 1], np.float32)
        if sleeve:
            rgba = _dressed(rgba, cutout, sleeve)
        # Repeating the picture's edge draws the arm out to the new one.
        arm = cv2.warpAffine(rgba, view, size_px, borderMode=cv2.BORDER_REPLICATE)
        cover = cv2.GaussianBlur(arm[..., 3] / 255, (0, 0), rng.uniform(0.5, 1.3))
        shadow = np.roll(cv2.blur(cover, (21, 21)), rng.integers(-10, 11, 2), (0, 1)) * rng.uniform(0, 0.5)
        colours = arm[..., :3].clip(0, 255)
        ground = (ground * ((1 - shadow) * (1 - cover))[..., None] + colours * cover[..., None]).astype(np.uint8)
        hands = [(earlier, points, hidden | (cover > 0.5)) for earlier, points, hidden in hands]
        hands.append((side, _hand_points(cutout) @ view[:, :2].T + view[:, 2], np.zeros(cover.shape, bool)))
    return ground, tuple(label for hand in hands if (label := _label(*hand)))


def _dressed(rgba: Floats, cutout: Cutout, sleeve: _Sleeve) -> Floats:
    corners = np.reshape(cutout.hand.box, (2, 2))
    hand_px, forearm = np.ptp(corners, axis=0).max(), _forearm(cutout)
    rows, columns = np.indices(rgba.shape[:2])
    along_px = (np.dstack([columns, rows]) - corners.mean(0)) @ forearm / np.linalg.norm(forearm)
    outside_px = cv2.distanceTransform((cutout.rgba[..., 3] == 0).astype(np.uint8), cv2.DIST_L2, 3)
    cloth = (along_px > sleeve.cuff * hand_px) & (outside_px < sleeve.slack * hand_px / 2)
    roundness = cv2.GaussianBlur(cloth.astype(np.float32), (0, 0), hand_px / 8)
    light = cv2.resize(sleeve.folds, rgba.shape[1::-1], interpolation=cv2.INTER_CUBIC) * (0.3 + 0.7 * roundness)
    rgba[cloth] = np.column_stack([light[cloth, None] * sleeve.colour, np.full(cloth.sum(), 255)])
    return rgba


def _forearm(cutout: Cutout) -> Floats:
    """From the hand's middle to where the arm leaves its picture."""
    return np.asarray(rim(cutout.rgba[..., 3] > 0).mean(0) - np.reshape(cutout.hand.box, (2, 2)).mean(0))


def _placement(
    cutout: Cutout, side: Side, hand_px: float, reach: float, size_px: tuple[int, int], rng: Generator
) -> Floats:
    """The affine map that puts the hand in view, at most `reach` lengths of its arm from the picture's edge."""
    corners = np.reshape(cutout.hand.box, (2, 2))
    mirror = np.diag([1.0 if cutout.hand.side == side else -1.0, 1.0])
    forearm = mirror @ _forearm(cutout)
    elbow = math.radians(rng.triangular(*ELBOW_DEG))
    elbow = elbow if side == Side.RIGHT else math.pi - elbow
    zoom = min(hand_px / np.ptp(corners, axis=0).max(), MAX_ZOOM)
    turn_deg = math.degrees(math.atan2(forearm[1], forearm[0]) - elbow)
    linear = cv2.getRotationMatrix2D((0, 0), turn_deg, zoom)[:, :2] @ mirror

    toward, size = np.array([math.cos(elbow), math.sin(elbow)]), np.array(size_px)
    centre = size * rng.uniform(
        (0.35, 0.2) if side == Side.RIGHT else (0.1, 0.2), (0.9, 0.9) if side == Side.RIGHT else (0.65, 0.9)
    )
    to_edge = (np.where(toward > 0, size - centre, centre) / np.abs(toward).clip(1e-6)).min()
    centre += toward * max(0, to_edge - zoom * math.hypot(*forearm) * reach)
    return np.column_stack([linear, centre - linear @ corners.mean(0)])


def _hand_points(cutout: Cutout) -> Floats:
    points = np.argwhere(cutout.rgba[..., 3])[:, ::-1].astype(float)
    return points[((points >= cutout.hand.box[:2]) & (points <= cutout.hand.box[2:])).all(1)]


def _label(side: Side, points: Floats, hidden: Flags) -> Label | None:
    pixels = points[((points >= 0) & (points < hidden.shape[::-1])).all(1)].astype(int)
    pixels = pixels[~hidden[pixels[:, 1], pixels[:, 0]]]
    if not len(pixels):
        return None
    box = (*pixels.min(0).tolist(), *(pixels.max(0) + 1).tolist())
    return Label(box, side, Owner.WEARER, clear=len(pixels) >= MIN_IN_VIEW * len(points))
