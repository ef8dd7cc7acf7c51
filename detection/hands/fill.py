"""Fills a track's short gaps, and the frames between its poses."""

from dataclasses import replace
from typing import Any

import numpy as np

from detection.hands.boxes import centres, sizes
from detection.observations import Sightings
from detection.results import Floats

MAX_POSE_GAP_S = 0.25  # Bridges one missed pose and no more.


def fill(track: Sightings, time_s: Floats) -> Sightings:
    """The track with a row for every frame from its first to its last."""
    frame = np.arange(track.frame[0], track.frame[-1] + 1)
    seen_s, all_s = time_s[track.frame], time_s[frame]
    columns: dict[str, Any] = {name: _interpolate(all_s, seen_s, column) for name, column in track.columns().items()}
    whole = Sightings(**columns | {"frame": frame})

    # Poses are interpolated relative to the box, so that a skeleton stays on a quick hand.
    posed = track[~np.isnan(track.landmarks[:, 0, 0])]
    posed_s = time_s[posed.frame]
    shape = (posed.landmarks - centres(posed.box)[:, None]) / sizes(posed.box)[:, None, None]
    shapes = _interpolate(all_s, posed_s, shape, MAX_POSE_GAP_S)
    return replace(
        whole,
        landmarks=shapes * sizes(whole.box)[:, None, None] + centres(whole.box)[:, None],
        world_landmarks=_interpolate(all_s, posed_s, posed.world_landmarks, MAX_POSE_GAP_S),
    )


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
