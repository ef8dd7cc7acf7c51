"""The things that the exercises move, and how a hand closes on each."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

import numpy as np

from detection.phantom.paint import Paint, any_colour, noise, on_sheet, tinted, wood
from detection.phantom.raster import Body
from detection.phantom.skeleton import Skeleton, pose
from detection.phantom.solids import Capsule, Prism, Solid
from detection.phantom.space import X, Y, Z, moved, turn
from detection.results import Floats

POWER_GRIP = pose((62, 48, 15, 25), (30, 45, 25), (35, 45, 25), spread=5)
PRECISION_GRIP = pose((62, 44, 8, 12), (34, 32, 16), (46, 56, 28), spread=3)
GRIP_TRIALS = 160
THUMB_UP = turn(Y, -90)  # stands a prop in a hand with its top towards the thumb


class Kind(StrEnum):
    BALL = "ball"
    BOTTLE = "bottle"
    CUBE = "cube"
    CYLINDER = "cylinder"


@dataclass(frozen=True)
class Prop:
    """Its origin is its centre, and z is its upright axis."""

    kind: Kind
    radius_m: float
    half_height_m: float
    paint: Paint

    @classmethod
    def random(cls, rng: np.random.Generator, kind: Kind) -> Self:
        radius_m, tallness, wooden = {
            Kind.BALL: (rng.uniform(0.026, 0.04), 1, 0.25),
            Kind.BOTTLE: (rng.uniform(0.026, 0.034), rng.uniform(2.2, 2.8), 0.1),
            Kind.CUBE: (rng.uniform(0.017, 0.028), 1, 0.8),
            Kind.CYLINDER: (rng.uniform(0.012, 0.021), rng.uniform(2, 3), 0.6),
        }[kind]
        if rng.random() < wooden:
            sheet, gloss = wood(rng), 0.05
        else:
            colour = rng.permutation([rng.uniform(170, 245), rng.uniform(40, 220), rng.uniform(25, 110)])
            base = rng.uniform(150, 225) * np.array([0.9, 0.97, 1]) if kind == Kind.BOTTLE else colour
            sheet, gloss = tinted(base, (noise(rng, (14, 7)), 0.07)), rng.uniform(0.1, 0.7)
            if kind == Kind.BOTTLE:
                label, cap = on_sheet([(0, -0.015), (0, radius_m * (tallness + 0.85))])[:, 1]
                sheet[label : label + 50] = tinted(colour, (noise(rng, (6, 5))[:50], rng.uniform(0.05, 0.3, 3)))
                sheet[cap:] = any_colour(rng)
        return cls(kind, radius_m, radius_m * tallness, Paint(sheet, sheet, gloss))

    @property
    def precise(self) -> bool:
        """Taken with the fingertips rather than the palm."""
        return self.kind in (Kind.CUBE, Kind.CYLINDER)

    def seat(self, skeleton: Skeleton) -> Floats:
        """Where its centre lies in a hand that holds it."""
        if self.precise:
            return np.asarray(np.array([-0.022, 0.102, -0.06]) * skeleton.size)
        return np.array([-0.006, 0.086 * skeleton.size, -self.radius_m - 0.016 * skeleton.girth])

    def body(self, placement: Floats) -> Body:
        radius, height = self.radius_m, self.half_height_m
        chart = turn(X, -70 if self.precise else -90) @ turn(Z, 35) @ np.linalg.inv(placement)
        if self.kind == Kind.BALL:
            return Body([Capsule(placement[:3, 3], placement[:3, 3], radius, radius, chart)], self.paint)
        solids: list[Solid] = [Prism(placement, np.array([radius, radius, height]), self.kind != Kind.CUBE, chart)]
        if self.kind == Kind.BOTTLE:
            shoulder, neck, cap = moved(placement, [(0, 0, height + radius * rise) for rise in (-0.1, 0.75, 1.15)])
            top = placement.copy()
            top[:3, 3] = cap
            solids.append(Capsule(shoulder, neck, radius * 0.99, radius * 0.42, chart))
            solids.append(Prism(top, radius * np.array([0.48, 0.48, 0.28]), True, chart))
        return Body(solids, self.paint)

    def grip(self, rng: np.random.Generator, skeleton: Skeleton, in_hand: Floats) -> Floats:
        """The pose, near the usual one, whose digits rest on the prop when `in_hand` places it in the hand."""
        changes = rng.normal(0, 1, (GRIP_TRIALS, 5, 4))
        changes[:, 1:, 3] = changes[:, 1:, 2]  # a finger's last two joints share a tendon
        scales = np.array([(14, 12, 14, 16)] + [(2, 20, 20, 12)] * 4)
        trials = (PRECISION_GRIP if self.precise else POWER_GRIP) + changes * scales
        trials[..., 1:] = np.maximum(trials[..., 1:], -5)
        joints = skeleton.joints(trials)[..., 1:, :3, 3]
        gaps_mm = (self._distance(moved(np.linalg.inv(in_hand), joints)) - skeleton.radii_m[:, 1:]) * 1000
        wanted = np.outer((1, 1, 1, 0.02, 0), (0, 0, 1)) if self.precise else np.array([0.1, 0.3, 1])
        cost = (np.where(gaps_mm < 0, 2, wanted) * gaps_mm**2).sum(axis=-1) + 4 * (changes**2).sum(axis=-1)
        return np.asarray(trials[cost.argmin(axis=0), range(5)])

    def _distance(self, points: Floats) -> Floats:
        """From the surface, negative inside; an underestimate off the edges."""
        if self.kind == Kind.BALL:
            return np.asarray(np.linalg.norm(points, axis=-1) - self.radius_m)
        across = np.linalg.norm(points[..., :2], ord=np.inf if self.kind == Kind.CUBE else 2, axis=-1)
        return np.asarray(np.maximum(across - self.radius_m, np.abs(points[..., 2]) - self.half_height_m))
