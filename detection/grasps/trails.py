"""One hand's course through a whole recording, on an even clock, as the counter needs it."""

from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d

from detection.grasps.paths import moves_px, opening
from detection.hands.boxes import centres, sizes
from detection.observations import Sightings
from detection.results import Flags, Floats, Frames, Integers, Table

RATE_HZ = 30
TREMOR_S = 0.06  # a Gaussian this wide leaves a sixth of a 5 Hz tremor, and keeps the halts of a 1 s repetition
MAX_READING_AGE_S = 0.25  # the landmark model reads a hand every 0.1 or 0.2 s, and may miss once
LINGER_RADIUS = 0.12  # hand sizes, about 1.5 cm: more than tremor and the camera leave in a still hand's trail
EDGE = 0.04  # hand sizes: a box ends within this of the edge when the hand goes on beyond it
PINCH = [4, 4, 8, 12]  # landmarks: the tip of the thumb, twice, against those of the first two fingers
MAX_LINGER_S = 3  # each way: longer than the slowest movement takes to leave a place


@dataclass(frozen=True)
class Trail(Table):
    """A row every 1/30 s. A hand that is out of view stands still, and its readings are NaN."""

    time_s: Floats  # (T,)
    tracked: Flags  # (T,)
    place: Floats  # (T, 2): against the background, in hand sizes, from where the hand was first seen
    linger: Floats  # (T,): for how many rows around this one the hand stays at this place
    box: Floats  # (T, 4)
    flow: Floats  # (T, 2): the sum of the hand's moves in the picture, in pixels
    fingers: Floats  # (T, 2): between the thumb and the fingertips, or with no landmarks the middle of the box
    cropped: Flags  # (T,): the box touches the edge of the picture
    holding: Floats  # (T,): the detector's chance that the hand grips an object
    grip: Floats  # (T,): the landmark model's
    opening: Floats  # (T,): thumb tip to index tip, in palm lengths

    def rows_at(self, time_s: Floats) -> Integers:
        return np.round(time_s * RATE_HZ).astype(int).clip(0, len(self) - 1)

    def distance_from(self, row: int, rows: Integers | slice) -> Floats:
        return np.asarray(np.hypot(*(self.place[rows] - self.place[row]).T))


def trail_of(hand: Sightings, frames: Frames, size_px: tuple[int, int]) -> Trail:
    """`hand` has at most one row a frame, and at least one row."""
    time_s = np.arange(int(frames.time_s[-1] * RATE_HZ) + 1) / RATE_HZ
    seen_s = frames.time_s[hand.frame]
    tracked = np.interp(time_s, frames.time_s, np.isin(np.arange(len(frames)), hand.frame)) >= 0.5
    place = np.column_stack([np.interp(time_s, seen_s, axis) for axis in steps(hand, frames).cumsum(axis=0).T])
    place = gaussian_filter1d(place, TREMOR_S * RATE_HZ, axis=0, mode="nearest")

    def resampled(values: Floats) -> Floats:
        if values.ndim > 1:
            return np.column_stack([resampled(column) for column in values.T])
        return np.where(tracked, np.interp(time_s, seen_s, values), np.nan)

    def where_read(values: Floats) -> Floats:
        read_s, values = seen_s[np.isfinite(values)], values[np.isfinite(values)]
        fresh = read_s.searchsorted(time_s - MAX_READING_AGE_S) < read_s.searchsorted(time_s + MAX_READING_AGE_S)
        return np.where(tracked & fresh, np.interp(time_s, read_s, values) if len(values) else np.nan, np.nan)

    box = resampled(hand.box)
    moves, _ = moves_px(hand.box, hand.shift, frames.camera[hand.frame])
    tips = hand.by_blocks(lambda some: some.landmarks[:, PINCH].mean(axis=1))
    return Trail(
        time_s=time_s,
        tracked=tracked,
        place=place,
        linger=_lingering(place),
        box=box,
        flow=resampled(np.nan_to_num(moves).cumsum(axis=0)),
        fingers=resampled(np.where(np.isnan(tips), centres(hand.box), tips)),
        cropped=np.hstack([box[:, :2], size_px - box[:, 2:]]).min(axis=1) < EDGE * sizes(box),
        holding=resampled(hand.holding),
        grip=where_read(hand.grip),
        opening=where_read(hand.by_blocks(lambda some: opening(some.world_landmarks))),
    )


def steps(hand: Sightings, frames: Frames) -> Floats:
    """(N, 2): how far the hand moved against the background since the frame before, in hand sizes."""
    step, sway = moves_px(hand.box, hand.shift, frames.camera[hand.frame])
    follows_on = np.diff(hand.frame, prepend=-2) == 1
    return np.where(follows_on[:, None], (step - np.nan_to_num(sway)) / sizes(hand.box)[:, None], 0)


def _lingering(place: Floats) -> Floats:
    """Distances, unlike speeds, do not depend on the patient's pace, and tremor covers none."""
    point, most = (place @ [1, 1j] / LINGER_RADIUS).astype(np.complex64), MAX_LINGER_S * RATE_HZ
    padded, linger = np.pad(point, most, "reflect"), np.ones(len(point), np.float32)
    for way in (-1, 1):
        farthest = np.zeros_like(linger)
        for offset in range(1, most + 1):
            farthest = np.maximum(farthest, np.abs(padded[most + way * offset :][: len(point)] - point))
            linger += (1.5 - farthest).clip(0, 1)
    return linger
