"""The bones of a right hand. Its wrist is the origin, y runs to the fingers, z out of the back, and the thumb is at −x.

A pose is (5, 4) degrees, thumb first. A finger has its spread and the flexion of its three joints; the thumb has its
opposition, its abduction and the flexion of its two joints.
"""

from dataclasses import dataclass
from functools import cached_property
from typing import Self

import numpy as np

from detection.phantom.space import X, Y, Z, shift, turn
from detection.results import Floats

# An average adult, in millimetres. The last bone ends at the centre of the fingertip's curve.
BASES_MM = np.array([[-19, 21, -7], [-25, 88, 0], [-4, 91, 3], [15, 86, 1], [32, 77, -4]])
LENGTHS_MM = np.array([[43, 32, 23], [42, 25, 17], [46, 29, 18], [43, 27, 18], [34, 20, 16]])
RADII_MM = np.array(
    [[17, 12.5, 10.8, 8.8], [11.5, 9.8, 8.4, 7.3], [11.5, 10, 8.6, 7.5], [11, 9.4, 8.1, 7.1], [10, 8.4, 7.3, 6.4]]
)
THUMB_TWIST_DEG = 50  # its nail faces sideways when the hand lies flat


def pose(thumb: tuple[float, ...], index: tuple[float, ...], little: tuple[float, ...], spread: float) -> Floats:
    """The middle and ring fingers take their flexion from between the other two."""
    fingers = np.column_stack([spread * np.array([1, 0.1, -0.7, -1.7]), np.linspace(index, little, 4)])
    return np.vstack([thumb, fingers])


FLAT = pose((5, 48, 0, 0), (0, 0, 0), (0, 0, 0), spread=9)
OPEN = pose((42, 52, 0, 5), (5, 14, 8), (5, 16, 8), spread=9)
RELAXED = pose((30, 32, 12, 12), (18, 26, 12), (24, 40, 18), spread=4)
FIST = pose((48, 34, 32, 48), (78, 100, 55), (88, 95, 60), spread=0)
PINCH = pose((58, 38, 14, 20), (46, 42, 22), (28, 36, 18), spread=3)
POINT = np.vstack([FIST[0], (2, 8, 8, 4), FIST[2:]])


@dataclass(frozen=True)
class Skeleton:
    bases_m: Floats  # (5, 3)
    lengths_m: Floats  # (5, 3)
    radii_m: Floats  # (5, 4): of the flesh at each joint and at the tip
    size: float  # against the average adult
    girth: float

    @classmethod
    def random(cls, rng: np.random.Generator) -> Self:
        size, plumpness = rng.uniform(0.86, 1.08), rng.uniform(0.9, 1.16)
        lengths = LENGTHS_MM * rng.uniform(0.9, 1.06) * rng.normal(1, 0.02, (5, 1))
        bases = BASES_MM * (plumpness**0.7, rng.uniform(0.95, 1.05), 1)
        return cls(
            bases * size / 1000, lengths * size / 1000, RADII_MM * size * plumpness / 1000, size, size * plumpness
        )

    def joints(self, poses: Floats) -> Floats:
        """(..., 5, 4, 4, 4): the placement of each digit's three joints and tip, with y along the bone that follows."""
        base = turn(Z, poses[..., 0]) @ turn(X, -poses[..., 1])
        base[..., 0, :, :] = turn(Y, -poses[..., 0, 0]) @ turn(Z, poses[..., 0, 1]) @ turn(Y, -THUMB_TWIST_DEG)
        bones = shift(self.lengths_m[..., None] * (0, 1, 0))
        first = shift(self.bases_m) @ base
        second = first @ bones[:, 0] @ turn(X, -poses[..., 2])
        third = second @ bones[:, 1] @ turn(X, -poses[..., 3])
        return np.stack([first, second, third, third @ bones[:, 2]], axis=-3)

    @cached_property
    def flat_joints(self) -> Floats:
        """Where the joints lie on the skin's paint: the hand flat, with the thumb's nail turned up too."""
        joints = self.joints(FLAT)
        joints[0] = joints[0] @ turn(Y, THUMB_TWIST_DEG)
        return joints
