"""One hand's course through a whole recording, on an even clock, as the counter needs it."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from detection.hands.boxes import centres, sizes
from detection.observations import Sightings
from detection.results import Flags, Floats, Frames, Table

RATE_HZ = 30
TREMOR_S = 0.06  # a Gaussian this wide leaves a sixth of a 5 Hz tremor, and keeps the halts of a 1 s repetition
MAX_FLOW_MISS = 0.2  # hand sizes a frame: flow that differs more from the box's own step has lost the hand


@dataclass(frozen=True)
class Trail(Table):
    """A row every 1/30 s. A hand that is out of view stands still."""

    time_s: Floats  # (T,)
    tracked: Flags  # (T,)
    place: Floats  # (T, 2): against the background, in hand sizes, from where the hand was first seen
    box: Floats  # (T, 4), NaN out of view
    holding: Floats  # (T,): the detector's chance that the hand grips an object; NaN out of view


def trail_of(hand: Sightings, frames: Frames) -> Trail:
    """`hand` has at most one row a frame, and at least one row."""
    time_s = np.arange(int(frames.time_s[-1] * RATE_HZ) + 1) / RATE_HZ
    seen_s = frames.time_s[hand.frame]
    tracked = np.interp(time_s, frames.time_s, np.isin(np.arange(len(frames)), hand.frame)) >= 0.5
    place = np.column_stack([np.interp(time_s, seen_s, axis) for axis in _steps(hand, frames).cumsum(axis=0).T])
    return Trail(
        time_s=time_s,
        tracked=tracked,
        place=gaussian_filter1d(place, TREMOR_S * RATE_HZ, axis=0, mode="nearest"),
        box=np.where(tracked, [np.interp(time_s, seen_s, edge) for edge in hand.box.T], np.nan).T,
        holding=np.where(tracked, np.interp(time_s, seen_s, hand.holding), np.nan),
    )


def _steps(hand: Sightings, frames: Frames) -> Floats:
    """Flow, unlike a box, neither jitters nor moves when the fingers open. The box stands in where flow fails."""
    centre, size = centres(hand.box).astype(float), sizes(hand.box)[:, None]
    box_step = np.diff(centre, axis=0, prepend=centre[:1])
    agrees = np.hypot(*((hand.shift - box_step) / size).T) <= MAX_FLOW_MISS
    step = np.where(agrees[:, None], hand.shift, box_step)
    camera, before = frames.camera[hand.frame], centre - step
    sway = np.nan_to_num(np.einsum("nij,nj->ni", camera[:, :, :2], before) + camera[:, :, 2] - before)
    follows_on = np.diff(hand.frame, prepend=-2) == 1
    return np.asarray((step - sway) / size * follows_on[:, None])
