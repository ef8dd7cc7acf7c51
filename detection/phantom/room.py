"""A furnished room and its table, drawn once and then seen through a camera that sways."""

from collections.abc import Sequence
from dataclasses import replace

import cv2
import numpy as np
from cv2.typing import MatLike
from numpy.typing import ArrayLike

from detection.phantom.camera import Camera
from detection.phantom.paint import any_colour, noise, tinted, wood
from detection.phantom.raster import Light
from detection.phantom.solids import Solid
from detection.phantom.space import X, Y, Z, moved
from detection.results import Floats, Pixels

SHEET_PX = (512, 512)
TABLE_M = (0.6, 0.06, 0.98)  # half its width, its near edge and its far edge
FLOOR_M = -0.75
CELL_PX = 8  # the picture's movement and shadows are worked out on a grid this coarse
BEYOND_TABLE_M = 2.0  # the one distance that sets the parallax of all that is not table


class Room:
    def __init__(self, rng: np.random.Generator, camera: Camera, light: Light, turn_deg: float) -> None:
        """`camera` is at rest, and will turn by at most `turn_deg`."""
        lens, self._light = camera.lens, light
        view_deg = lens.view_deg + 2 * turn_deg + 6
        growth = np.tan(np.radians(lens.bend * view_deg / 2)) / np.tan(np.radians(lens.bend * lens.view_deg / 2))
        margin_px = round(max(lens.width_px, lens.height_px) * (growth - 1))
        wider = replace(
            lens, width_px=lens.width_px + margin_px, height_px=lens.height_px + margin_px, view_deg=view_deg
        )
        self._plate_camera = Camera(wider, camera.placement)
        self._plate = _draw_room(rng, self._plate_camera, light)
        # The grid has a cell to spare on each side, because enlarging it is only exact between its points.
        x, y = ((np.arange(-1, size // CELL_PX + 2) + 0.5) * CELL_PX for size in (lens.width_px, lens.height_px))
        self._grid_px = np.dstack(np.meshgrid(x, y))
        self._grid_rays = np.moveaxis(lens.ray(self._grid_px[..., 0], self._grid_px[..., 1]), 0, -1)
        self._vignette = 255 * (1 - rng.uniform(0.05, 0.4) * (1 - self._grid_rays[..., 1]))

    def picture(self, camera: Camera, solids: Sequence[Solid]) -> Pixels:
        """(H, W, 4), with the shadows that the solids cast on the table."""
        places = (self._plate_camera.project(self._points(camera)) - 0.5).astype(np.float32)
        picture = cv2.remap(self._plate, _enlarged(places, camera), None, cv2.INTER_LINEAR, None, cv2.BORDER_REFLECT)
        brightness = (self._vignette * self._shadows(camera, solids)).astype(np.uint8)
        shade = cv2.cvtColor(_enlarged(brightness, camera), cv2.COLOR_GRAY2RGBA)
        return np.asarray(cv2.multiply(picture, shade, scale=1 / 255), np.uint8)

    def movement(self, before: Camera, after: Camera) -> Floats:
        """(2, 3): the similarity that best takes the room's points from one picture to the other."""
        sparse = np.s_[2:-2:3, 2:-2:3]
        old, new = (
            px.reshape(-1, 2) @ (1, 1j) for px in (self._grid_px[sparse], after.project(self._points(before)[sparse]))
        )
        (spin, slide), *_ = np.linalg.lstsq(np.column_stack([old, np.ones_like(old)]), new)
        return np.array([[spin.real, -spin.imag, slide.real], [spin.imag, spin.real, slide.imag]])

    def _points(self, camera: Camera) -> Floats:
        descent = -self._grid_rays @ camera.placement[Z, :3]
        depth = camera.position[Z] / np.maximum(descent, camera.position[Z] / BEYOND_TABLE_M)
        return moved(camera.placement, self._grid_rays * depth[..., None])

    def _shadows(self, camera: Camera, solids: Sequence[Solid]) -> Floats:
        starts, ends, radii = map(np.array, zip(*(solid.bound for solid in solids), strict=True))
        tips = np.stack([starts, ends], axis=1)
        slant = self._light.direction / max(self._light.direction[Z], 0.8)
        on_table = (tips - tips[..., 2:] * slant) * (1, 1, 0)
        centres_px, radii_px = camera.project_spheres(on_table, radii[:, None])
        # A shadow lies flat, so it looks thinner the nearer the camera is to the table.
        flatness = camera.position[Z] / np.linalg.norm(on_table - camera.position, axis=-1)
        widths = np.rint((2 * radii_px * flatness).min(axis=1) / CELL_PX).clip(1, 12).astype(int)
        lines = ((centres_px / CELL_PX + 0.5) * 16).astype(np.int32)
        within = (on_table[..., Y] < TABLE_M[2]).all(axis=1) & (on_table[..., Y] > 0).all(axis=1)
        mask = np.zeros(self._vignette.shape, np.uint8)
        for (start, end), width in zip(lines[within].tolist(), widths[within].tolist(), strict=True):
            cv2.line(mask, start, end, (255,), width, cv2.LINE_AA, 4)
        return np.asarray(1 - cv2.GaussianBlur(mask, (5, 5), 0) * (0.3 / 255))


def _enlarged(grid: MatLike, camera: Camera) -> MatLike:
    large = cv2.resize(grid, None, fx=CELL_PX, fy=CELL_PX)
    return large[CELL_PX:, CELL_PX:][: camera.lens.height_px, : camera.lens.width_px]


def _draw_room(rng: np.random.Generator, camera: Camera, light: Light) -> Pixels:
    rays = np.tensordot(camera.placement[:3, :3].astype(np.float32), camera.lens.rays, 1) + np.float32(1e-9)
    eye, wall_colour = camera.position.tolist(), rng.uniform(165, 225) * rng.uniform(0.88, 1, 3)
    planes = [  # the axis that it faces, where on that axis it lies, its picture, and the metres that the picture spans
        (Y, rng.uniform(1.8, 2.8), _wall(rng, wall_colour), 4.0),
        (X, rng.uniform(1.4, 2.4), _wall(rng, wall_colour * 0.9), 4.0),
        (X, -rng.uniform(1.4, 2.4), _wall(rng, wall_colour * 0.85), 4.0),
        (Z, FLOOR_M, _floor(rng), 3.0),
        (Z, 0.0, _table(rng), 1.2),
    ]
    picture, nearest = np.full((*rays.shape[1:], 3), wall_colour, np.uint8), np.full(rays.shape[1:], 9, np.float32)
    for axis, level, sheet, span_m in planes:
        depth = (level - eye[axis]) / rays[axis]
        u, v = (eye[other] + rays[other] * depth.clip(0, 9) for other in (X, Y, Z) if other != axis)
        seen = (depth > 0) & (depth < nearest)
        if level == 0:
            seen &= (np.abs(u) < TABLE_M[0]) & (v > TABLE_M[1]) & (v < TABLE_M[2])
        columns, rows = (u / span_m + 0.5) * SHEET_PX[1], (0.8 - v / span_m) * SHEET_PX[0]
        cv2.copyTo(
            cv2.remap(sheet, columns, rows, cv2.INTER_LINEAR, None, cv2.BORDER_WRAP), seen.view(np.uint8), picture
        )
        np.copyto(nearest, depth, where=seen)
    lit = cv2.transform(picture, np.diag(0.85 * light.ambient + 0.7 * light.lamp))
    return np.asarray(cv2.cvtColor(lit, cv2.COLOR_RGB2RGBA), np.uint8)


def _plain(rng: np.random.Generator, colour: Floats, speckle: float) -> Pixels:
    return tinted(colour, (noise(rng, (90, 90), SHEET_PX), 0.035), (noise(rng, (4, 4), SHEET_PX), speckle))


def _wall(rng: np.random.Generator, colour: Floats) -> Pixels:
    """With cupboards, shelves, posters and windows: rectangles that hold smaller ones."""
    sheet = _plain(rng, colour, 0.008)
    for _ in range(11):
        corner, size = rng.integers((0, 200), (450, 450)), rng.integers(35, 120, 2)
        _panel(sheet, corner, size, any_colour(rng) * 0.7 + 60)
        for _ in range(rng.integers(2, 9)):
            _panel(sheet, corner + size * rng.uniform(0.05, 0.7, 2), size * rng.uniform(0.08, 0.28, 2), any_colour(rng))
    return sheet


def _floor(rng: np.random.Generator) -> Pixels:
    sheet = _plain(rng, any_colour(rng) * 0.3 + 90, 0.04)
    sheet[::64] = sheet[:, ::64] = 70
    return sheet


def _table(rng: np.random.Generator) -> Pixels:
    """Wood or laminate, with marks, and papers beside the exercise."""
    sheet = (
        wood(rng, SHEET_PX).transpose(1, 0, 2).copy()
        if rng.random() < 0.6
        else _plain(rng, any_colour(rng) * 0.5 + 105, 0.03)
    )
    for mark in rng.integers(0, 512, (70, 2)):
        colour = sheet[mark[1], mark[0]] * rng.uniform(0.6, 0.85)
        cv2.line(
            sheet, mark.tolist(), (mark + rng.integers(-4, 5, 2)).tolist(), colour.tolist(), int(rng.integers(1, 4))
        )
    for column in (rng.integers(10, 60), rng.integers(370, 420)):
        corner = np.array([column, rng.integers(40, 170)])
        _panel(sheet, corner, np.array([80, 110]), any_colour(rng) * 0.4 + 140)
        for row in range(12, 100, 11):
            _panel(sheet, corner + np.array([9, row]), np.array([rng.integers(25, 62), 2]), np.full(3, 110.0))
    return sheet


def _panel(sheet: Pixels, corner: ArrayLike, size: ArrayLike, colour: Floats) -> None:
    box = np.append(corner, size).astype(int).tolist()
    cv2.rectangle(sheet, box, colour.tolist(), cv2.FILLED)
    cv2.rectangle(sheet, box, (colour * 0.6).tolist(), 1)
