"""A camera whose lens runs from a pinhole to a fisheye."""

from dataclasses import dataclass
from functools import cached_property

import numpy as np

from detection.phantom.space import moved
from detection.results import Floats

WIDEST_RAD = 1.5  # keeps the tangent finite for points behind the camera


@dataclass(frozen=True)
class Lens:
    """A ray at angle θ from the axis lands focal × tan(bend × θ) / bend from the centre of the picture."""

    width_px: int
    height_px: int
    view_deg: float  # across the longer side
    bend: float  # 1 is a pinhole; 0.5 is stereographic, close to a GoPro's wide lens

    @cached_property
    def centre_px(self) -> Floats:
        return np.array([self.width_px / 2, self.height_px / 2])

    @cached_property
    def focal_px(self) -> float:
        return float(self.centre_px.max() * self.bend / np.tan(self.bend * np.radians(self.view_deg) / 2))

    @cached_property
    def rays(self) -> Floats:
        """(3, H, W): the ray through the middle of each pixel."""
        x, y = (np.arange(size, dtype=np.float32) + 0.5 for size in (self.width_px, self.height_px))
        return self.ray(*np.meshgrid(x, y))

    def ray(self, x_px: Floats, y_px: Floats) -> Floats:
        """(3, ...): unit vectors, with x to the right, y along the axis and z up."""
        right, up = x_px - self.width_px / 2, self.height_px / 2 - y_px
        radius = np.sqrt(right * right + up * up) + 1e-6
        angle = np.arctan(radius * (self.bend / self.focal_px)) / self.bend
        outward = np.sin(angle) / radius
        return np.stack([right * outward, np.cos(angle), up * outward])


@dataclass(frozen=True)
class Camera:
    lens: Lens
    placement: Floats

    @property
    def position(self) -> Floats:
        return self.placement[:3, 3]

    def project(self, points: Floats) -> Floats:
        """(..., 3) points of the world to (..., 2) pixels."""
        return self.project_spheres(points, np.zeros(()))[0]

    def project_spheres(self, centres: Floats, radii: Floats) -> tuple[Floats, Floats]:
        """The centre and radius, in pixels, of a circle that holds each sphere's picture."""
        local = moved(np.linalg.inv(self.placement), centres)
        off_axis = np.hypot(local[..., 0], local[..., 2]) + 1e-9
        angle = np.arctan2(off_axis, local[..., 1])
        half_angle = np.arcsin(np.minimum(radii / np.hypot(off_axis, local[..., 1]), 1))
        edges = np.clip(np.stack([angle - half_angle, angle + half_angle]) * self.lens.bend, -WIDEST_RAD, WIDEST_RAD)
        inner, outer = np.tan(edges) * (self.lens.focal_px / self.lens.bend)
        outward = local[..., ::2] * (1, -1) / off_axis[..., None]
        return self.lens.centre_px + outward * ((inner + outer) / 2)[..., None], (outer - inner) / 2
