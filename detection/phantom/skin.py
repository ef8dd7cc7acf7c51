"""Paints a hand and forearm: skin of any tone and age, and what is worn tight on it."""

from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np
from numpy.typing import ArrayLike

from detection.phantom.paint import SHEET_PX, Paint, any_colour, noise, on_sheet, tinted
from detection.phantom.skeleton import Skeleton
from detection.phantom.space import moved
from detection.results import Floats, Pixels

TONES = np.array([[236, 198, 180], [218, 170, 142], [192, 142, 110], [160, 112, 84], [118, 80, 60], [76, 54, 45]])
PALE_PALM = np.array([226, 172, 152])
GLOVES = np.array([[95, 150, 220], [232, 230, 222], [125, 110, 200], [42, 42, 46], [222, 208, 165]])
SPLINTS = np.array([[236, 232, 222], [214, 186, 150], [38, 38, 44], [50, 75, 140]])
PALM_CREASES_MM = (
    [(-32, 62), (-14, 52), (-4, 32), (-3, 6)],
    [(-33, 66), (-8, 60), (14, 50), (30, 42)],
    [(-14, 80), (2, 70), (20, 65), (42, 62)],
    [(-26, 0), (0, 2), (26, 0)],
)


@dataclass(frozen=True)
class Complexion:
    tone: Floats  # RGB
    age: float  # 0 is smooth; 1 is veined, spotted and wrinkled

    @classmethod
    def random(cls, rng: np.random.Generator) -> Self:
        darkness = rng.beta(1.3, 1.7) * (len(TONES) - 1)
        tone = np.array([np.interp(darkness, range(len(TONES)), channel) for channel in TONES.T])
        tone += (tone.mean() - tone) * rng.uniform(-0.1, 0.35)
        return cls(tone * rng.normal(1, 0.012, 3), rng.random())


def bare_skin(rng: np.random.Generator, skeleton: Skeleton, complexion: Complexion) -> Paint:
    tone, age = complexion.tone, complexion.age
    mottle = (noise(rng, (22, 16)), (0.025, 0.04, 0.04)), (noise(rng, (3, 4)), 0.012 + 0.025 * age)
    relief, flush, veins = _back_patterns(rng, skeleton, age)
    back = tinted(
        tone,
        *mottle,
        (relief, (0.09 + 0.13 * age) * np.array([0.9, 1, 1])),
        (flush, (-0.04, -0.13, -0.12)),
        (veins, (0.05 + 0.13 * age) * np.array([-1.3, -0.9, -0.6])),
    )
    nail = tone * 0.45 + rng.uniform(0.9, 1.1) * np.array([125, 98, 94])
    _paint_nails(back, skeleton, any_colour(rng) if rng.random() < 0.06 else nail)
    palm = tone * 0.5 + PALE_PALM * 0.5 * (tone.mean() / PALE_PALM.mean()) ** 0.3
    forearm = np.zeros(SHEET_PX, np.float32)
    forearm[: on_sheet((0, 0))[1]] = 1
    creases = _creases(skeleton), (-0.16, -0.24, -0.24)
    front = tinted(palm, *mottle, creases, (_soft(forearm, 21), tone * 1.05 / palm - 1))
    return Paint(back, front, gloss=rng.uniform(0.04, 0.24), warmth=rng.uniform(0.04, 0.16))


def glove(rng: np.random.Generator, skin: Paint) -> Paint:
    rubber = tinted(rng.choice(GLOVES), (noise(rng, (6, 18)), 0.04))
    cuff = on_sheet((0, -rng.uniform(0.02, 0.06)))[1]
    back, front = (np.vstack([side[:cuff], rubber[cuff:]]) for side in (skin.back, skin.front))
    return Paint(back, front, gloss=0.25)


def splint(rng: np.random.Generator, skin: Paint) -> Paint:
    """A brace or bandage from the forearm to the palm, with straps."""
    shell = tinted(rng.choice(SPLINTS), (noise(rng, (4, 60)), 0.05))
    start, end = on_sheet([(0, -rng.uniform(0.05, 0.16)), (0, rng.uniform(0.04, 0.07))])[:, 1]
    strap = rng.choice(SPLINTS) * 0.85
    for row in range(start + 10, end - 15, 48):
        shell[row : row + 20] = strap
    back, front = (np.vstack([side[:start], shell[start:end], side[end:]]) for side in (skin.back, skin.front))
    return Paint(back, front, gloss=0.05)


def _back_patterns(rng: np.random.Generator, skeleton: Skeleton, age: float) -> tuple[Floats, Floats, Floats]:
    """Tendons, wrinkles and spots; the redness of the joints; veins."""
    relief, flush, veins = np.zeros((3, *SHEET_PX), np.float32)
    for digit in skeleton.flat_joints:
        knuckle = digit[0, :3, 3]
        _stroke(relief, [knuckle * (0.4, 0.25, 0), knuckle], 0.4, 3)
        _stroke(relief, [knuckle + np.array([0.01, -0.015, 0]), knuckle + np.array([0.01, 0.012, 0])], -0.8, 3)
        _stroke(relief, [knuckle, knuckle], 0.7, 9)
        for joint, wrinkles in zip(digit, (0, 4, 2, 0), strict=True):
            _stroke(flush, [joint[:3, 3]] * 2, rng.uniform(0.4, 1.2), 16)
            for y in (np.arange(wrinkles) - wrinkles / 2) * 0.003:
                _stroke(relief, moved(joint, [(-0.006, y, 0), (0, y * 1.4, 0), (0.006, y, 0)]), -1.4, 1)
    for x in rng.uniform(-0.025, 0.025, 4):
        _stroke(veins, np.column_stack([x + rng.normal(0, 0.004, 12).cumsum(), np.linspace(0.075, -0.17, 12)]), 1, 3)
    for spot in rng.uniform((-0.04, -0.2), (0.04, 0.09), (int(age**2 * 40), 2)):
        _stroke(relief, [spot, spot], -rng.uniform(0.5, 1.6), int(rng.integers(2, 5)))
    return _soft(relief, 3), _soft(flush, 9), _soft(veins, 4)


def _creases(skeleton: Skeleton) -> Floats:
    creases = np.zeros(SHEET_PX, np.float32)
    for line in PALM_CREASES_MM:
        _stroke(creases, np.array(line) * skeleton.size / 1000, 1, 2)
    for digit in skeleton.flat_joints:
        for joint, y in zip(digit, (0.019, 0, 0), strict=False):
            _stroke(creases, moved(joint, [(-0.01, y, 0), (0.01, y, 0)]), 1.1, 2)
    return _soft(creases, 3)


def _paint_nails(back: Pixels, skeleton: Skeleton, colour: Floats) -> None:
    for tip, radius in zip(skeleton.flat_joints[:, 3], skeleton.radii_m[:, 3], strict=True):
        bed = moved(tip, [(0, -0.003, 0), (0, 0.002, 0)])
        _stroke(back, bed, colour * 0.72, round(radius * 1400) + 1)
        _stroke(back, bed, colour, round(radius * 1400) - 1)


def _stroke(sheet: Floats | Pixels, points_m: ArrayLike, colour: ArrayLike, width_mm: int) -> None:
    cv2.polylines(sheet, [on_sheet(points_m)], False, np.atleast_1d(colour).tolist(), width_mm)


def _soft(pattern: Floats, width_mm: int) -> Floats:
    return np.asarray(cv2.blur(pattern, (width_mm, width_mm)), np.float32)
