"""What the networks would see of hands that follow a list of moves, with no pictures at all."""

from dataclasses import dataclass, replace

import numpy as np

from detection.observations import Observations, Sightings
from detection.phantom.paths import minimum_jerk
from detection.results import Frames

SIZE_PX = 100
REST, HERE, THERE = 9 + 6j, 7.5 + 4j, 5.5 + 4.2j  # in hand sizes


@dataclass(frozen=True)
class Move:
    length_s: float
    to: complex | None = None  # None stays put
    grips: bool = False
    seen: bool = True


def repetition(length_s=2.5, start=HERE, end=THERE):
    """Contact comes at 0.4 of its length, and release at its length."""
    return [
        Move(0.4 * length_s, start),
        Move(0.05 * length_s, grips=True),
        Move(0.5 * length_s, end, grips=True),
        Move(0.05 * length_s, grips=True),
        Move(0.35 * length_s, REST),
    ]


def sightings(moves, time_s, *, right=1.0, wearer=1.0, offset=0j, tremor=0.0, seed=0):
    place, grips, seen = np.full(len(time_s), REST), np.zeros(len(time_s)), np.ones(len(time_s), bool)
    start_s, at = 0, REST
    for move in moves:
        place += ((move.to or at) - at) * minimum_jerk((time_s - start_s) / move.length_s)
        grips[time_s >= start_s], seen[time_s >= start_s] = move.grips, move.seen
        start_s, at = start_s + move.length_s, move.to or at
    place += offset + tremor * np.exp(2j * np.pi * 5 * time_s)
    centre = SIZE_PX * np.column_stack([place.real, place.imag])
    rng, sure = np.random.default_rng(seed), np.ones(len(time_s))
    return Sightings(
        frame=np.arange(len(time_s)),
        box=np.hstack([centre - SIZE_PX / 2, centre + SIZE_PX / 2]) + rng.normal(0, 1, (len(time_s), 4)),
        score=0.9 * sure,
        right=right * sure,
        wearer=wearer * sure,
        holding=(0.2 + 0.6 * grips + rng.normal(0, 0.1, len(time_s))).clip(0, 1),
        shift=np.diff(centre, axis=0, prepend=np.nan),
        grip=(0.15 + 0.7 * grips + rng.normal(0, 0.1, len(time_s))).clip(0, 1),
        landmarks=np.full((len(time_s), 21, 2), np.nan),
        world_landmarks=np.full((len(time_s), 21, 3), np.nan),
    )[seen]


def filmed(moves, *, rate_hz=30, beside=(), **hand):
    """`beside` holds the settings of other hands that make the same moves."""
    duration_s = sum(move.length_s for move in moves)
    time_s = np.arange(0, duration_s, 1 / rate_hz)
    seen = Sightings.join([sightings(moves, time_s, **settings) for settings in (hand, *beside)])
    frames = Frames(time_s, np.tile(np.eye(2, 3), (len(time_s), 1, 1)))
    return Observations(1280, 720, duration_s, "acted", frames, seen[np.argsort(seen.frame, kind="stable")])


def cut(seen, start_s, end_s):
    first, last = seen.frames.time_s.searchsorted([start_s, end_s])
    frames, kept = seen.frames[first:last], seen.sightings[slice(*seen.sightings.frame.searchsorted([first, last]))]
    return replace(
        seen,
        duration_s=end_s - start_s,
        frames=replace(frames, time_s=frames.time_s - frames.time_s[0]),
        sightings=replace(kept, frame=kept.frame - first),
    )
