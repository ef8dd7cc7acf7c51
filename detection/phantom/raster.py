"""Draws painted solids through a depth buffer, and lights them."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Self

import cv2
import numpy as np

from detection.phantom.camera import Camera
from detection.phantom.paint import Paint
from detection.phantom.solids import FAR_M, Solid
from detection.phantom.space import unit
from detection.results import Floats, Integers, Pixels

STATIONS = 9  # spheres along a solid that bound its picture
CREVICE_M = 0.02  # a surface this far behind its neighbours is fully in their shade


@dataclass(frozen=True)
class Body:
    solids: Sequence[Solid]
    paint: Paint


@dataclass(frozen=True)
class Light:
    direction: Floats  # towards the lamp
    lamp: Floats  # (3,) RGB
    ambient: Floats  # (3,) RGB

    @classmethod
    def random(cls, rng: np.random.Generator) -> Self:
        colour = rng.uniform(0.75, 1.3) * (1 + rng.normal(0, 0.05) * np.array([1, 0, -1.3]) + rng.normal(0, 0.012, 3))
        share = rng.uniform(0.25, 0.65)
        return cls(unit(rng.normal((0, -0.2, 0.8), (0.6, 0.6, 0.25))), colour * share * 1.15, colour * (1 - share))


class Raster:
    """What the camera sees at each pixel: which body, how far off, which way it faces and where on its paint."""

    def __init__(self, camera: Camera, bodies: Sequence[Body]) -> None:
        self.camera, self.bodies = camera, bodies
        self.shape = camera.lens.height_px, camera.lens.width_px
        self._axes = camera.placement[:3, :3].astype(np.float32)
        self._depth = np.full(self.shape, FAR_M, np.float32)
        self._body = np.zeros(self.shape, np.uint8)  # counts from 1
        self._surface = np.zeros((6, *self.shape), np.float32)  # the normal, then the paint's x, y and facing
        solids = [(number, solid) for number, body in enumerate(bodies, 1) for solid in body.solids]
        for (number, solid), box in zip(solids, self._boxes([solid for _, solid in solids]), strict=True):
            if box[0] < box[2] and box[1] < box[3]:
                self._draw(number, solid, slice(box[1], box[3]), slice(box[0], box[2]))

    def beyond_wrist(self, body: Body) -> Pixels:
        """(H, W) mask of the visible part of an arm's skin that is hand."""
        number = next(number for number, other in enumerate(self.bodies, 1) if other is body)
        return np.asarray((self._body == number) & (self._surface[4] > 0), np.uint8)

    def shade(self, light: Light, picture: Pixels) -> Pixels:
        """Paints the bodies onto an (H, W, 4) RGBA picture, and returns it."""
        crevices = self._crevices()
        for number, body in enumerate(self.bodies, 1):
            pixels = np.flatnonzero(self._body == number)
            rgba = np.full((len(pixels), 4), 255, np.uint8)
            rgba.T[:3] = np.minimum(self._lit(pixels, body.paint, light, crevices.take(pixels)), 255)
            picture.view(np.uint32).ravel()[pixels] = rgba.view(np.uint32).ravel()
        return picture

    def _boxes(self, solids: Sequence[Solid]) -> list[list[int]]:
        starts, ends, radii = map(np.array, zip(*(solid.bound for solid in solids), strict=True))
        centres = np.linspace(starts, ends, STATIONS)
        radii = np.hypot(radii, np.linalg.norm(centres[1] - centres[0], axis=-1) / 2)
        centres_px, radii_px = self.camera.project_spheres(centres, radii)
        size = self.shape[::-1]
        low, high = (np.clip(centres_px + sign * (radii_px[..., None] + 1), 0, size) for sign in (-1, 1))
        seen = (low < high).all(axis=-1, keepdims=True)
        boxes = np.hstack([np.where(seen, low, size).min(axis=0), np.where(seen, high, 0).max(axis=0)])
        return list(boxes.astype(int).tolist())

    def _draw(self, number: int, solid: Solid, rows: slice, columns: slice) -> None:
        nearest, surface = self._depth[rows, columns], self._surface[:, rows, columns]
        rays = self._axes @ self.camera.lens.rays[:, rows, columns].reshape(3, -1)
        depth, normal = solid.hit(self.camera.position, rays)
        chart = solid.chart[:3, :3].astype(np.float32)
        eye = (solid.chart[:2, :3] @ self.camera.position + solid.chart[:2, 3]).astype(np.float32)
        own = np.concatenate([normal, chart[:2] @ rays * depth + eye[:, None], chart[2:] @ normal])
        depth = depth.reshape(nearest.shape)
        share = np.minimum(np.maximum((nearest - depth) * (0.5 / solid.blend_m) + 0.5, 0), depth < FAR_M)
        own = own.reshape(surface.shape)
        own -= surface
        own *= share
        surface += own
        self._body[rows, columns][depth < nearest] = number
        np.minimum(nearest, depth, out=nearest)

    def _crevices(self) -> Floats:
        """(H, W), 0 to 1: how deep each pixel lies among its neighbours."""
        reach = (max(3, round(self.camera.lens.focal_px / 22)) | 1,) * 2
        covered = (self._body > 0).astype(np.float32)
        around = cv2.blur(self._depth * covered, reach) / (cv2.blur(covered, reach) + 1e-6)
        return np.asarray((self._depth - around) * (1 / CREVICE_M), np.float32)

    def _lit(self, pixels: Integers, paint: Paint, light: Light, crevice: Floats) -> Floats:
        surface = self._surface.reshape(6, -1).take(pixels, axis=1)
        normal = surface[:3] / np.sqrt((surface[:3] ** 2).sum(axis=0) + 1e-9)
        rays = self._axes @ self.camera.lens.rays.reshape(3, -1).take(pixels, axis=1)
        lamp, ambient, direction = (
            np.asarray(part, np.float32) for part in (light.lamp, light.ambient, light.direction)
        )
        towards_lamp, towards_eye = direction @ normal, -(normal * rays).sum(axis=0)
        open_air = 1 - 0.45 * np.clip(crevice, 0, 1)
        direct = np.maximum(towards_lamp * 0.75 + 0.25, 0) * open_air
        diffuse = (0.72 + 0.16 * normal[2] + 0.2 * towards_eye) * open_air
        seeping = np.array([1, 0.15, 0], np.float32) * (ambient * paint.warmth)
        brightness = np.stack([lamp, ambient, seeping], axis=1) @ np.stack([direct, diffuse, 1 - direct])
        mirrored = np.maximum(direction @ rays + 2 * towards_eye * towards_lamp, 0)
        sheen = np.square(np.square(np.square(mirrored))) * direct
        result: Floats = paint.colours(*surface[3:]) * brightness + lamp[:, None] * (255 * paint.gloss) * sheen
        return result
