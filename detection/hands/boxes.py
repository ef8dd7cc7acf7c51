"""Geometry of (..., 4) arrays of x1, y1, x2, y2."""

import numpy as np

from detection.results import Floats


def centres(boxes: Floats) -> Floats:
    return (boxes[..., :2] + boxes[..., 2:]) / 2


def areas(boxes: Floats) -> Floats:
    return np.asarray((boxes[..., 2:] - boxes[..., :2]).clip(0).prod(-1))


def sizes(boxes: Floats) -> Floats:
    """The side of the square with the same area, and at least a pixel."""
    return np.asarray(np.sqrt(areas(boxes).clip(1)))


def intersections(first: Floats, second: Floats) -> Floats:
    """(N, M): the area that each pair shares."""
    a, b = first[:, None], second[None]
    return areas(np.concatenate([np.maximum(a[..., :2], b[..., :2]), np.minimum(a[..., 2:], b[..., 2:])], -1))


def overlaps(first: Floats, second: Floats) -> Floats:
    """(N, M): intersection over union."""
    shared = intersections(first, second)
    return np.asarray(shared / (areas(first)[:, None] + areas(second)[None] - shared).clip(1e-9))
