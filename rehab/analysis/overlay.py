"""The hands in a stretch of a run, for a player to draw."""

from collections.abc import Sequence
from dataclasses import dataclass

import numpy as np

from detection.results import Analysis, Owner, Side
from detection.skeleton import BONES


@dataclass(frozen=True)
class OverlayHand:
    track: int
    side: Side
    owner: Owner
    filled: bool
    box: list[int]
    landmarks: list[list[int]] | None


@dataclass(frozen=True)
class OverlayFrame:
    time_s: float
    hands: list[OverlayHand]


@dataclass(frozen=True)
class Overlay:
    """Positions are pixels of the upright, full-size picture."""

    width_px: int
    height_px: int
    frames: list[OverlayFrame]
    bones: tuple[tuple[int, int], ...] = BONES  # the pairs of landmarks to join


def overlay_between(
    analysis: Analysis, start_s: float, end_s: float, excluded: Sequence[tuple[float, float]] = ()
) -> Overlay:
    """From the frame that is on show at `start_s` to the last one that starts before `end_s`."""
    times_s = analysis.frames.time_s
    first = max(0, int(np.searchsorted(times_s, start_s, side="right")) - 1)
    stop = int(np.searchsorted(times_s, end_s))
    frames = [OverlayFrame(round(float(time_s), 4), []) for time_s in times_s[first:stop]]

    hands = analysis.hands[slice(*np.searchsorted(analysis.hands.frame, [first, stop]))]
    for row, frame in enumerate(hands.frame):
        if any(first_s <= times_s[frame] < last_s for first_s, last_s in excluded):
            continue
        landmarks = hands.landmarks[row]
        hand = OverlayHand(
            track=int(hands.track[row]),
            side=Side(hands.side[row]),
            owner=Owner(hands.owner[row]),
            filled=bool(hands.filled[row]),
            box=hands.box[row].round().astype(int).tolist(),
            landmarks=None if np.isnan(landmarks).any() else landmarks.round().astype(int).tolist(),
        )
        frames[frame - first].hands.append(hand)
    return Overlay(analysis.width_px, analysis.height_px, frames)
