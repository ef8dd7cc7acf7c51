"""Rotations, and placements: 4×4 matrices that take a thing's own coordinates to its parent's."""

import numpy as np
from numpy.typing import ArrayLike

from detection.results import Floats

X, Y, Z = 0, 1, 2
UP = np.array([0.0, 0.0, 1.0])


def turn(axis: int, degrees: ArrayLike) -> Floats:
    """(..., 4, 4): right-handed rotations about one axis."""
    angle = np.radians(degrees)
    i, j = (axis + 1) % 3, (axis + 2) % 3
    matrix = np.zeros((*angle.shape, 4, 4))
    matrix[..., axis, axis] = matrix[..., 3, 3] = 1
    matrix[..., i, i] = matrix[..., j, j] = np.cos(angle)
    matrix[..., j, i] = np.sin(angle)
    matrix[..., i, j] = -matrix[..., j, i]
    return matrix


def shift(offset: ArrayLike) -> Floats:
    """(..., 4, 4): translations by (..., 3) offsets."""
    offset = np.asarray(offset)
    matrix = np.zeros((*offset.shape[:-1], 4, 4)) + np.eye(4)
    matrix[..., :3, 3] = offset
    return matrix


def pointing(origin: Floats, direction: Floats, up: Floats = UP) -> Floats:
    """The placement at `origin` whose y axis is `direction`, and whose z axis is as near to `up` as it can be."""
    y = unit(direction)
    z = unit(up - (up @ y) * y)
    matrix = shift(origin)
    matrix[:3, :3] = np.array([y[[1, 2, 0]] * z[[2, 0, 1]] - y[[2, 0, 1]] * z[[1, 2, 0]], y, z]).T
    return matrix


def moved(placement: Floats, points: ArrayLike) -> Floats:
    """(..., 3) points in the parent's coordinates."""
    result: Floats = np.asarray(points) @ placement[:3, :3].T + placement[:3, 3]
    return result


def unit(vector: Floats) -> Floats:
    result: Floats = vector / np.sqrt(vector @ vector + 1e-18)
    return result
