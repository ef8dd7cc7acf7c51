"""From the detector's sightings to named hands."""

import numpy as np

from detection.hands.fill import fill
from detection.hands.identify import identify
from detection.hands.track import link
from detection.observations import Sightings
from detection.results import Floats, Hands, Owner, Side


def follow(sightings: Sightings, time_s: Floats) -> tuple[Hands, Sightings]:
    """The hands, and row for row what was seen of them, interpolated where a frame is filled."""
    links = link(sightings, time_s)
    tracks = [fill(sightings[rows], time_s) for rows in links]
    evidence = [sightings[:0]]
    hands = [_named(evidence[0], 0, Side.UNKNOWN, Owner.OTHER, evidence[0])]  # Gives the columns of an empty result.
    for index, (side, owner, stands) in enumerate(identify(tracks, len(time_s))):
        evidence.append(tracks[index][stands])
        hands.append(_named(evidence[-1], index + 1, side, owner, sightings[links[index]]))
    joined = Hands.join(hands)
    order = np.argsort(joined.frame, kind="stable")
    return joined[order], Sightings.join(evidence)[order]


def _named(track: Sightings, number: int, side: Side, owner: Owner, seen: Sightings) -> Hands:
    return Hands(
        frame=track.frame,
        track=np.full(len(track), number),
        side=np.full(len(track), side.value),
        owner=np.full(len(track), owner.value),
        score=track.score,
        box=track.box,
        filled=~np.isin(track.frame, seen.frame),
        shift=track.shift,
        landmarks=track.landmarks,
        world_landmarks=track.world_landmarks,
    )
