"""Decides whose hand each track is, and which. The wearer has one left and one right hand at a time."""

from collections.abc import Sequence

import numpy as np

from detection.observations import Sightings
from detection.results import Flags, Owner, Side

MIN_WEARER = 0.5
MIN_SIDE = 0.58  # Nearer to even odds than this, the side is unknown rather than a guess.
MIN_SIDE_LEFT_OVER = 0.2  # Enough when the wearer's other hand is accounted for.
MAX_CLASH = 0.25  # Two tracks of one hand overlap briefly where one takes over from the other.


def identify(tracks: Sequence[Sightings], frames: int) -> list[tuple[Side, Owner, Flags]]:
    """Each track's side and owner, and which of its rows stand. The best-attested tracks choose first."""
    taken = {side: np.zeros(frames, bool) for side in (Side.LEFT, Side.RIGHT)}
    decided = {}
    for index in np.argsort([-(track.score * track.wearer).sum() for track in tracks]):
        track = tracks[index]
        side, owner = _decide(track, [side for side in taken if taken[side][track.frame].mean() <= MAX_CLASH])
        stands = np.ones(len(track), bool)
        if owner == Owner.WEARER and side != Side.UNKNOWN:
            stands = ~taken[side][track.frame]
            taken[side][track.frame] = True
        decided[index] = side, owner, stands
    return [decided[index] for index in sorted(decided)]


def _decide(track: Sightings, free: list[Side]) -> tuple[Side, Owner]:
    right, wearer = (np.average(trait, weights=track.score**2) for trait in (track.right, track.wearer))
    chance = {Side.LEFT: 1 - right, Side.RIGHT: right}
    seen_as = next((side for side in chance if chance[side] >= MIN_SIDE), Side.UNKNOWN)
    if wearer >= MIN_WEARER:
        if len(free) == 2:
            return seen_as, Owner.WEARER
        if free and chance[free[0]] >= MIN_SIDE_LEFT_OVER:
            return free[0], Owner.WEARER
    return seen_as, Owner.OTHER
