"""A person's arm: its build and dress, and the solids that it makes in a posture."""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from detection.phantom.paint import Paint, cloth
from detection.phantom.raster import Body
from detection.phantom.skeleton import Skeleton
from detection.phantom.skin import Complexion, bare_skin, glove, splint
from detection.phantom.solids import Capsule, Prism
from detection.phantom.space import X, Y, moved, pointing, shift, turn, unit
from detection.results import Floats, Owner, Side

FOREARM_M = 0.26
UPPER_ARM_M = 0.30
MIRROR = np.diag([-1.0, 1, 1, 1])


def handedness(side: Side) -> Floats:
    """A left arm is a right arm in a mirrored placement."""
    return MIRROR if side == Side.LEFT else np.eye(4)


def elbow_between(shoulder: Floats, wrist: Floats, outward: Floats) -> Floats:
    """Where the bones' lengths put the elbow when it points `outward`. Past its reach, the upper arm stretches."""
    span = min(float(np.linalg.norm(shoulder - wrist)), 0.97 * (FOREARM_M + UPPER_ARM_M))
    along = min((span**2 + FOREARM_M**2 - UPPER_ARM_M**2) / (2 * span), FOREARM_M)
    return moved(pointing(wrist, shoulder - wrist, outward), (0, along, np.sqrt(max(FOREARM_M**2 - along**2, 0))))


@dataclass(frozen=True)
class Arm:
    side: Side
    owner: Owner
    skeleton: Skeleton
    skin: Paint
    shirt: Paint
    cuff_m: float  # from the wrist to where the sleeve begins
    watch: Paint | None

    @classmethod
    def pair(cls, rng: np.random.Generator, owner: Owner, *, gloves: float = 0.06) -> dict[Side, Self]:
        """Both arms of a random person, who wears gloves with the given chance."""
        skeleton = Skeleton.random(rng)
        skin = bare_skin(rng, skeleton, Complexion.random(rng))
        if rng.random() < gloves:
            skin = glove(rng, skin)
        shirt = cloth(rng)
        cuff_m = float(rng.choice([rng.uniform(0.01, 0.06), rng.uniform(0.06, 0.2), 0.36], p=[0.35, 0.15, 0.5]))
        arms = {}
        for side in (Side.LEFT, Side.RIGHT):
            extra = rng.choice(["none", "watch", "splint"], p=[0.72, 0.2, 0.08])
            own_skin = splint(rng, skin) if extra == "splint" else skin
            arms[side] = cls(side, owner, skeleton, own_skin, shirt, cuff_m, cloth(rng) if extra == "watch" else None)
        return arms


def torso(arm: Arm, chest: Floats, height_m: float) -> list[Body]:
    """The trunk and featureless head of an arm's owner. `chest` is between the shoulders, with y ahead."""
    chart = turn(X, -90) @ np.linalg.inv(chest)
    trunk = Prism(chest @ shift((0, 0, -height_m / 2)), np.array([0.17, 0.1, height_m / 2]), True, chart)
    left, right, nape, chin, brow = moved(
        chest, [(-0.14, 0, -0.01), (0.14, 0, -0.01), (0, 0, 0.04), (0, 0.03, 0.16), (0, 0.02, 0.23)]
    )
    forearm_skin = shift((0, -0.2, 0)) @ np.diag([0.4, 0.4, 1, 1]) @ chart
    head = [Capsule(nape, chin, 0.055, 0.05, forearm_skin), Capsule(chin, brow, 0.065, 0.08, forearm_skin)]
    return [Body([trunk, Capsule(left, right, 0.075, 0.075, chart, 0.02)], arm.shirt), Body(head, arm.skin)]


@dataclass(frozen=True)
class Posture:
    arm: Arm
    shoulder: Floats
    elbow: Floats
    hand: Floats  # its placement, mirrored for a left hand
    pose: Floats
    holding: bool = False

    @cached_property
    def landmarks(self) -> Floats:
        """(21, 3), in MediaPipe's order."""
        points = self._joints[..., :3, 3].copy()
        points[:, 3] += self._joints[:, 3, :3, Y] * self.arm.skeleton.radii_m[:, 3:] / 2
        return np.vstack([self.hand[:3, 3], points.reshape(20, 3)])

    @cached_property
    def flesh(self) -> Body:
        return Body([*self._forearm_flesh(), *self._palm(), *self._digits()], self.arm.skin)

    @property
    def bodies(self) -> list[Body]:
        return [self.flesh, self._sleeve(), *([self._watch(self.arm.watch)] if self.arm.watch else [])]

    @cached_property
    def _joints(self) -> Floats:
        return self.hand @ self.arm.skeleton.joints(self.pose)

    @cached_property
    def _forearm(self) -> Floats:
        """A placement at the wrist that turns with the hand but does not bend with it."""
        wrist = self.hand[:3, 3]
        return pointing(wrist, wrist - self.elbow, self.hand[:3, 2]) @ handedness(self.arm.side)

    def _forearm_flesh(self) -> list[Capsule]:
        girth, chart = self.arm.skeleton.girth, np.linalg.inv(self._forearm)
        solids = []
        for across in (-1, 1):  # the radius and the ulna make the wrist wider than it is thick
            wrist, above = moved(
                self._forearm, [(across * 0.0095 * girth, -0.006, -0.002), (across * 0.006, -0.1, -0.002)]
            )
            solids.append(Capsule(wrist, above, 0.0185 * girth, 0.026 * girth, chart, 0.008))
        if self.arm.cuff_m > 0.06:
            middle, belly = moved(self._forearm, [(0, -0.085, -0.002), (0, -0.2, 0)])
            solids.append(Capsule(middle, belly, 0.026 * girth, 0.039 * girth, chart, 0.008))
        if self.arm.cuff_m > 0.18:
            solids.append(Capsule(belly, self.elbow, 0.039 * girth, 0.038 * girth, chart, 0.004))
            # The upper arm borrows the forearm's paint.
            upper = shift((0, -0.14, 0)) @ np.linalg.inv(
                pointing(self.elbow, self.elbow - self.shoulder, self.hand[:3, 2])
            )
            biceps = self.elbow + unit(self.shoulder - self.elbow) * 0.1
            solids.append(Capsule(self.elbow, biceps, 0.038 * girth, 0.042 * girth, upper, 1e-5))
        return solids

    def _palm(self) -> list[Capsule]:
        skeleton, chart = self.arm.skeleton, np.linalg.inv(self.hand)
        girth, knuckles = skeleton.girth, self._joints[1:, 0, :3, 3]
        carpals = moved(self.hand, skeleton.bases_m[1:] * (0.45, 0.13, 0.4) - (0.001, 0, 0.002))
        solids = [
            Capsule(carpal, knuckle, 0.0175 * girth, radius * 1.1, chart, 0.007)
            for carpal, knuckle, radius in zip(carpals, knuckles, skeleton.radii_m[1:, 0], strict=True)
        ]
        thumb = self._joints[0, 1, :3, 3]
        heel, edge, ball, web, *pads = moved(
            self.hand,
            skeleton.size
            / 1000
            * np.array([(20, 26, -9), (30, 62, -8), (-10, 22, -12), (-22, 66, -3), (-25, 101, -5), (32, 89, -8)]),
        )
        return [
            *solids,
            Capsule(heel, edge, 0.016 * girth, 0.0125 * girth, chart, 0.007),
            Capsule(ball, (ball + 2 * thumb) / 3, 0.017 * girth, 0.014 * girth, chart, 0.007),
            Capsule(web, thumb, 0.012 * girth, 0.009 * girth, chart, 0.007),
            Capsule((carpals[0] + web) / 2, (carpals[0] + 3 * thumb) / 4, 0.014 * girth, 0.012 * girth, chart, 0.007),
            Capsule(pads[0], pads[1], 0.009 * girth, 0.008 * girth, chart, 0.004),
        ]

    def _digits(self) -> list[Capsule]:
        skeleton = self.arm.skeleton
        charts = skeleton.flat_joints @ np.linalg.inv(self._joints)
        points, radii = self._joints[..., :3, 3], skeleton.radii_m.tolist()
        return [
            Capsule(
                points[digit, i], points[digit, i + 1], radii[digit][i], radii[digit][i + 1], charts[digit, i], blend_m
            )
            for digit in range(5)
            for i, blend_m in enumerate((0.007 if digit == 0 else 0.003, 0.001, 0.001))
        ]

    def _sleeve(self) -> Body:
        girth, cuff_m = self.arm.skeleton.girth, self.arm.cuff_m
        chart = np.linalg.inv(self._forearm)
        top = self.elbow + unit(self.shoulder - self.elbow) * (cuff_m > FOREARM_M) * (cuff_m - FOREARM_M + 0.02)
        upper_chart = np.linalg.inv(pointing(top, self.shoulder - top))
        solids: list[Capsule | Prism] = [Capsule(top, self.shoulder, 0.048 * girth, 0.054 * girth, upper_chart)]
        if cuff_m < FOREARM_M:
            radius = (0.032 + 0.07 * cuff_m) * girth
            solids.append(self._band(cuff_m + 0.02, 0.02, radius))
            solids.append(Capsule(moved(self._forearm, (0, -cuff_m - 0.04, 0)), top, radius, 0.048 * girth, chart))
        return Body(solids, self.arm.shirt)

    def _watch(self, paint: Paint) -> Body:
        girth = self.arm.skeleton.girth
        face = self._forearm @ shift((0, -0.028, 0.022 * girth))
        dial = Prism(face, np.array([0.018, 0.018, 0.006]), True, shift((0, 0.1, 0)) @ np.linalg.inv(face))
        return Body([self._band(0.028, 0.009, 0.0315 * girth, flatness=0.78), dial], paint)

    def _band(self, from_wrist_m: float, half_width_m: float, radius_m: float, flatness: float = 0.92) -> Prism:
        placement = self._forearm @ shift((0, -from_wrist_m, -0.002)) @ turn(X, 90)
        half_size = np.array([radius_m, radius_m * flatness, half_width_m])
        return Prism(placement, half_size, True, np.linalg.inv(self._forearm))
