"""The shapes that everything is made of, and where rays meet them."""

from dataclasses import dataclass

import numpy as np

from detection.results import Floats

FAR_M = 9.0  # the depth of a ray that meets nothing


@dataclass(frozen=True)
class Capsule:
    """A sphere swept from `start` to `end` while its radius changes."""

    start: Floats
    end: Floats
    start_radius_m: float
    end_radius_m: float
    chart: Floats  # (4, 4): takes the world to its paint, where x and y pick the colour and +z is the back
    blend_m: float = 1e-5  # the depth over which it melts into the solids drawn before it

    @property
    def bound(self) -> tuple[Floats, Floats, float]:
        """The ends and radius of a capsule that holds the solid."""
        return self.start, self.end, max(self.start_radius_m, self.end_radius_m)

    def hit(self, origin: Floats, rays: Floats) -> tuple[Floats, Floats]:
        """The (N,) depths and (3, N) normals, of about unit length, where (3, N) rays first meet it."""
        ends = np.array([self.start - origin, self.end - self.start], dtype=np.float32)
        (start2, overlap), (_, length2) = (ends @ ends.T).tolist()
        radius, growth = float(self.start_radius_m), float(self.end_radius_m - self.start_radius_m)
        to_start, along = ends @ rays
        # The sphere at t along the sweep cuts a chord from the ray; half of it, squared, is c + 2bt − at².
        span = max(length2 - growth**2, 1e-9)
        a = span - along * along + 1e-20
        b = to_start * along + (radius * growth - overlap)
        c = to_start * to_start + (radius**2 - start2)
        t = (b - along * np.sqrt(np.maximum(a * c + b * b, 0) / span)) / a  # the sphere that the ray enters first
        t = np.minimum(np.maximum(t, 0), 1)
        chord2 = c + t * (b + b - a * t)
        depth = to_start + t * along - np.sqrt(np.abs(chord2))
        normal = (rays * depth - ends[0, :, None] - ends[1, :, None] * t) * (1 / (radius + growth / 2))
        depth[np.minimum(chord2, depth) <= 0] = FAR_M
        return depth, normal


@dataclass(frozen=True)
class Prism:
    """A block or, if `round`, a cylinder, about the origin of its placement and along that placement's z axis."""

    placement: Floats
    half_size_m: Floats  # (3,)
    round: bool
    chart: Floats
    blend_m: float = 1e-5

    @property
    def bound(self) -> tuple[Floats, Floats, float]:
        centre, half_axis = self.placement[:3, 3], self.placement[:3, 2] * self.half_size_m[2]
        return centre - half_axis, centre + half_axis, float(np.hypot(*self.half_size_m[:2]))

    def hit(self, origin: Floats, rays: Floats) -> tuple[Floats, Floats]:
        axes = self.placement[:3, :3].astype(np.float32)
        to_unit = axes.T / self.half_size_m[:, None].astype(np.float32)
        eye = np.asarray(to_unit @ (origin - self.placement[:3, 3]).astype(np.float32)[:, None], np.float32)
        rays = np.asarray(to_unit @ rays + 1e-9, np.float32)
        middle, half = -eye / rays, np.abs(1 / rays)
        if self.round:
            slope2 = (rays[:2] ** 2).sum(axis=0)
            middle[:2] = -(eye[:2] * rays[:2]).sum(axis=0) / slope2
            half[:2] = np.sqrt(np.maximum(middle[0] ** 2 - ((eye[:2] ** 2).sum() - 1) / slope2, 0))
        depth = (middle - half).max(axis=0)
        missed = (depth >= (middle + half).min(axis=0)) | (depth <= 0)
        point = np.clip(eye + rays * depth, -1, 1)
        normal = np.maximum(np.abs(point) - 0.88, 0) * np.sign(point) / 0.12  # shades the edges as if sanded
        if self.round:
            normal[:2] = point[:2] * np.maximum((point[:2] ** 2).sum(axis=0) - 0.8, 0) / 0.2
        depth[missed] = FAR_M
        return depth, axes @ normal


Solid = Capsule | Prism
