"""From the detector's sightings to named hands."""

from dataclasses import replace

import numpy as np

from detection.hands.fill import fill, fill_poses, steadied
from detection.hands.identify import identify
from detection.hands.track import link
from detection.observations import Sightings
from detection.results import Floats, Hands, Integers, Owner, Side
from detection.spill import Spool

NAME = "U7"  # holds the longest side and owner


def follow(sightings: Sightings, time_s: Floats) -> tuple[Hands, Sightings]:
    """The hands, and row for row what was seen of them, interpolated where a frame is filled."""
    links = link(sightings, time_s)
    sightings = replace(sightings, box=steadied(sightings, links, time_s))
    hands, evidence = _by_track(sightings.without_poses(), links, time_s)
    order = np.argsort(hands.frame, kind="stable")
    hands, evidence = hands[order], evidence[order]
    poses = fill_poses(hands, sightings, links, time_s)
    return replace(hands, **poses), replace(evidence, **poses)


def _by_track(sightings: Sightings, links: list[Integers], time_s: Floats) -> tuple[Hands, Sightings]:
    tracks = [fill(sightings[rows], time_s) for rows in links]
    hands, evidence = Spool(), Spool()

    def add(track: Sightings, number: int, side: Side, owner: Owner, seen_frames: Integers) -> None:
        evidence.add(track.columns())
        hands.add(_named(track, number, side, owner, seen_frames).columns())

    add(sightings[:0], 0, Side.UNKNOWN, Owner.OTHER, sightings.frame[:0])  # Gives the columns of an empty result.
    for index, (side, owner, stands) in enumerate(identify(tracks, len(time_s))):
        add(tracks[index][stands], index + 1, side, owner, sightings.frame[links[index]])
    return Hands(**hands.columns()), Sightings(**evidence.columns())


def _named(track: Sightings, number: int, side: Side, owner: Owner, seen_frames: Integers) -> Hands:
    return Hands(
        frame=track.frame,
        track=np.full(len(track), number),
        side=np.full(len(track), side.value, NAME),
        owner=np.full(len(track), owner.value, NAME),
        score=track.score,
        box=track.box,
        filled=~np.isin(track.frame, seen_frames),
        shift=track.shift,
        landmarks=track.landmarks,
        world_landmarks=track.world_landmarks,
    )
