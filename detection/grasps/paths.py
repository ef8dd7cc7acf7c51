"""One hand's way through the scene, with the camera's own motion taken out."""

from dataclasses import dataclass

import numpy as np

from detection.hands.boxes import centres, sizes
from detection.results import Flags, Floats, Frames, Hands, Owner, Side, Table

MAX_FLOW_MISS = 0.2  # hand sizes a frame: flow that differs more from the box's own step has lost the hand


@dataclass(frozen=True)
class Path(Table):
    """A row a frame, whether or not the hand is in it. Lengths are in hand sizes, so distance and zoom drop out."""

    time_s: Floats  # (F,)
    tracked: Flags  # (F,): the hand has a box, seen or filled in
    seen: Flags  # (F,)
    step: Floats  # (F, 2): how far the hand moved against the background since the frame before
    sway: Floats  # (F, 2): how far the camera moved the background at the hand
    opening: Floats  # (F,): thumb tip to index tip, in palm lengths

    def between(self, start_s: float, end_s: float) -> Path:
        return self[frames_between(self.time_s, start_s, end_s)]


def frames_between(time_s: Floats, start_s: float, end_s: float) -> slice:
    return slice(int(time_s.searchsorted(start_s)), int(time_s.searchsorted(end_s, "right")))


def follow(frames: Frames, hands: Hands, side: Side, start_s: float = 0, end_s: float = np.inf) -> Path:
    """The path of the wearer's hand on one side."""
    span = frames_between(frames.time_s, start_s, end_s)
    frames, hands = frames[span], hands[slice(*hands.frame.searchsorted([span.start, span.stop]))]
    rows = np.flatnonzero((hands.owner == Owner.WEARER) & (hands.side == side))
    at = hands.frame[rows] - span.start

    def by_frame(column: Floats) -> Floats:
        spread_out = np.full((len(frames), *column.shape[1:]), np.nan)
        spread_out[at] = column
        return spread_out

    box = by_frame(hands.box[rows])
    step, sway = moves_px(box, by_frame(hands.shift[rows]), frames.camera)
    size_px = np.median(sizes(hands.box[rows])) if len(rows) else np.nan
    return Path(
        time_s=frames.time_s,
        tracked=np.isfinite(box[:, 0]),
        seen=by_frame(hands.filled[rows].astype(float)) == 0,
        step=(step - sway) / size_px,
        sway=sway / size_px,
        opening=by_frame(hands.by_blocks(lambda some: opening(some.world_landmarks))[rows]),
    )


def moves_px(box: Floats, shift: Floats, camera: Floats) -> tuple[Floats, Floats]:
    """(N, 2) each: how far a hand moved in the picture since the row before, and how far the camera moved it.

    Optical flow, unlike a box, neither jitters nor moves when the fingers open. The box stands in where flow fails.
    A box that changes shape, as when it takes in the forearm, moves by as much without the hand.
    """
    centre = centres(box).astype(float)
    box_step = np.diff(centre, axis=0, prepend=np.nan)
    reshaped = np.abs(np.diff(box[:, 2:] - box[:, :2], axis=0, prepend=np.nan)).sum(axis=1)
    agrees = np.hypot(*(shift - box_step).T) <= MAX_FLOW_MISS * sizes(box) + reshaped
    step = np.where(agrees[:, None], shift, box_step)
    before = centre - step
    return step, np.einsum("nij,nj->ni", camera[:, :, :2], before) + camera[:, :, 2] - before


def opening(landmarks: Floats) -> Floats:
    """Thumb tip to index tip."""
    return apart(landmarks, 4, 8)


def apart(landmarks: Floats, one: int, other: int) -> Floats:
    """The distance between two of the (..., 21, 3) landmarks, in palm lengths (wrist to middle knuckle)."""
    gap, palm = landmarks[..., one, :] - landmarks[..., other, :], landmarks[..., 0, :] - landmarks[..., 9, :]
    ratio: Floats = np.linalg.norm(gap, axis=-1) / np.linalg.norm(palm, axis=-1)
    return ratio
