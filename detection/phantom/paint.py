"""The colours of a surface: two flat pictures, one pressed onto its back and one onto its front."""

from dataclasses import dataclass

import cv2
import numpy as np
from numpy.typing import ArrayLike

from detection.results import Floats, Integers, Pixels

# A pixel is a millimetre. The sheet holds a flat hand and its forearm, with the wrist at the origin.
SHEET_PX = (480, 192)
ORIGIN_PX = np.array([112, 272])


@dataclass(frozen=True)
class Paint:
    back: Pixels  # (*SHEET_PX, 3)
    front: Pixels
    gloss: float = 0.0
    warmth: float = 0.0  # how far red light seeps into the shade, as it does under skin

    def colours(self, x_m: Floats, y_m: Floats, facing: Floats) -> Floats:
        """(3, N), 0 to 255. `facing` runs from −1 on the front to 1 on the back."""
        column = (x_m * 1000 + int(ORIGIN_PX[0])).astype(np.int32)
        row = (y_m * 1000 + int(ORIGIN_PX[1])).astype(np.int32)
        spot = row * SHEET_PX[1] + column
        back, front = (
            side.reshape(-1, 3).take(spot, axis=0, mode="wrap").T.astype(np.float32, order="C")
            for side in (self.back, self.front)
        )
        result: Floats = front + (back - front) * np.clip(facing * 1.4 + 0.6, 0, 1)
        return result


def on_sheet(points_m: ArrayLike) -> Integers:
    """The pixels of a sheet that lie under (..., 2 or 3) points."""
    return np.asarray(np.rint(np.asarray(points_m)[..., :2] * 1000 + ORIGIN_PX), np.int32)


def noise(rng: np.random.Generator, grain_px: tuple[float, float], shape: tuple[int, int] = SHEET_PX) -> Floats:
    """Smooth noise of about unit spread, with blobs of the given height and width."""
    coarse = rng.standard_normal([int(size / grain) + 2 for size, grain in zip(shape, grain_px, strict=True)], "f")
    return np.asarray(cv2.resize(coarse, shape[::-1], interpolation=cv2.INTER_CUBIC), np.float32)


def tinted(colour: ArrayLike, *layers: tuple[Floats, ArrayLike]) -> Pixels:
    """A colour, varied by each layer's pattern times its strength (one number, or one a channel)."""
    strengths = np.array([np.broadcast_to(strength, 3) for _, strength in layers])
    patterns = np.stack([pattern for pattern, _ in layers])
    planes = (strengths * colour).T.astype(np.float32) @ patterns.reshape(len(layers), -1)
    channels = zip(planes.reshape(3, *patterns.shape[1:]), np.asarray(colour).tolist(), strict=True)
    return np.asarray(cv2.merge([cv2.convertScaleAbs(plane, beta=level) for plane, level in channels]), np.uint8)


def any_colour(rng: np.random.Generator) -> Floats:
    """Mostly muted, as clothes and furniture are."""
    colour: Floats = rng.uniform(25, 240) * (1 - rng.uniform(0, 1, 3) * rng.choice([0.1, 0.5, 0.9]))
    return colour


def wood(rng: np.random.Generator, shape: tuple[int, int] = SHEET_PX) -> Pixels:
    """From pine to walnut, which is also the range of skin."""
    colour = rng.uniform(120, 240) * np.array([1, green := rng.uniform(0.66, 0.88), green * rng.uniform(0.62, 0.88)])
    grain = rng.uniform(0.015, 0.06) * np.array([0.8, 1, 1.3])
    return tinted(colour, (noise(rng, (70, 2.5), shape), grain), (noise(rng, (160, 16), shape), grain))


def cloth(rng: np.random.Generator) -> Paint:
    """Plain, striped or checked, with folds."""
    rows, columns = np.indices(SHEET_PX, dtype=np.float32, sparse=True)
    pitch = rng.uniform(0.15, 0.7)
    pattern = np.sign(np.sin(rows * pitch)) * int(rng.integers(2)) + np.sign(np.sin(columns * pitch))
    sheet = tinted(
        any_colour(rng),
        (noise(rng, (11, 45)), rng.uniform(0.05, 0.16)),
        (pattern, rng.uniform(0.05, 0.3, 3) * (rng.random() < 0.35)),
    )
    return Paint(sheet, sheet)
