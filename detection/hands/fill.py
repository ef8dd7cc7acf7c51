"""Steadies a track's boxes, and fills its short gaps and the frames between its poses."""

from collections.abc import Sequence
from typing import Any

import numpy as np

from detection.hands.boxes import centres, sizes
from detection.observations import Sightings
from detection.results import Floats, Hands, Integers
from detection.spill import Column, Spool

MAX_POSE_GAP_S = 0.25  # Bridges one missed pose and no more.
MAX_NEIGHBOUR_S = 0.07  # At under 15 frames a second, a hand moves more between frames than its box errs.


def steadied(seen: Sightings, links: Sequence[Integers], time_s: Floats) -> Floats:
    """The boxes, each averaged with those of its track in the two frames beside it, which were seen in a mirror."""
    box = np.array(seen.box)
    for rows in links:
        near = np.diff(time_s[seen.frame[rows]]) < MAX_NEIGHBOUR_S
        middle = np.flatnonzero(near[:-1] & near[1:]) + 1
        three = rows[middle + np.array([[-1], [0], [1]])]
        weights = seen.score[three, None] ** 2 * np.array([1, 2, 1], np.float32)[:, None, None]
        box[rows[middle]] = (seen.box[three] * weights).sum(0) / weights.sum(0)
    return box


def fill(track: Sightings, time_s: Floats) -> Sightings:
    """The track with a row for every frame from its first to its last."""
    frame = np.arange(track.frame[0], track.frame[-1] + 1)
    seen_s, all_s = time_s[track.frame], time_s[frame]
    columns: dict[str, Any] = {name: _interpolate(all_s, seen_s, column) for name, column in track.columns().items()}
    return Sightings(**columns | {"frame": frame})


def fill_poses(hands: Hands, seen: Sightings, links: Sequence[Integers], time_s: Floats) -> dict[str, Column]:
    """The two columns of poses for `hands`, whose tracks were made of the rows `links` of `seen`."""
    has_pose, spool = seen.posed(), Spool()
    posed = [rows[has_pose[rows]] for rows in links]
    posed_frames = [seen.frame[rows] for rows in posed]
    for some in hands.blocks():
        landmarks, world_landmarks = (np.empty((len(some), 21, axes), np.float32) for axes in (2, 3))
        for track in np.unique(some.track).tolist():
            own = some.track == track
            first, last = posed_frames[track - 1].searchsorted(some.frame[own][[0, -1]])
            near = seen[posed[track - 1][max(first - 1, 0) : last + 1]]
            landmarks[own], world_landmarks[own] = _poses_between(near, some[own], time_s)
        spool.add({"landmarks": landmarks, "world_landmarks": world_landmarks})
    return spool.columns()


def _poses_between(posed: Sightings, hand: Hands, time_s: Floats) -> tuple[Floats, Floats]:
    """They are interpolated relative to the box, so that a skeleton stays on a quick hand."""
    at_s, posed_s = time_s[hand.frame], time_s[posed.frame]
    shape = (posed.landmarks - centres(posed.box)[:, None]) / sizes(posed.box)[:, None, None]
    shapes, world = (_interpolate(at_s, posed_s, each, MAX_POSE_GAP_S) for each in (shape, posed.world_landmarks))
    return shapes * sizes(hand.box)[:, None, None] + centres(hand.box)[:, None], world


def _interpolate(at_s: Floats, known_s: Floats, values: Floats, max_gap_s: float = np.inf) -> Floats:
    """Linear along the first axis. NaN outside the known times, and across a gap longer than `max_gap_s`."""
    result = np.full((len(at_s), *values.shape[1:]), np.nan, np.float32)
    before, after = np.searchsorted(known_s, at_s, "right") - 1, np.searchsorted(known_s, at_s)
    rows = np.flatnonzero((before >= 0) & (after < len(known_s)))
    rows = rows[known_s[after[rows]] - known_s[before[rows]] <= max_gap_s]
    before, after = before[rows], after[rows]
    share = (at_s[rows] - known_s[before]) / (known_s[after] - known_s[before]).clip(1e-9)
    result[rows] = values[before] + (values[after] - values[before]) * share.reshape(-1, *[1] * (values.ndim - 1))
    return result
