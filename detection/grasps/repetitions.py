"""From the wearer's hands to their repetitions: halts, then holds, then the reach and return around each."""

from collections.abc import Iterator

import numpy as np

from detection.grasps.cues import read_cues
from detection.grasps.halts import find_halts
from detection.grasps.holds import Hold, find_holds
from detection.grasps.kinds import grasp_type
from detection.grasps.loads import loads
from detection.grasps.objects import Objects
from detection.grasps.outcomes import assisted, dropped, failed_grasps, out_of_view
from detection.grasps.paths import frames_between
from detection.grasps.reaches import REACH, RETURN, rest_row
from detection.grasps.spans import possible_holds
from detection.grasps.trails import RATE_HZ, trail_of
from detection.grasps.views import Film
from detection.observations import Observations, Sightings
from detection.results import GraspType, Hands, Outcome, Owner, Repetition, Side


def find_repetitions(seen: Observations, hands: Hands, evidence: Sightings) -> tuple[Repetition, ...]:
    """In order of time. `evidence` has a row for each row of `hands`."""
    film = Film(seen)
    found = [each for side in (Side.LEFT, Side.RIGHT) for each in _of_hand(side, seen, film, hands, evidence)]
    return tuple(sorted(found, key=lambda repetition: repetition.contact_s or 0))


def _of_hand(side: Side, seen: Observations, film: Film, hands: Hands, evidence: Sightings) -> Iterator[Repetition]:
    own = (hands.owner == Owner.WEARER) & (hands.side == side)
    if own.sum() < 2:
        return
    trail = trail_of(evidence[own], seen.frames, (seen.width_px, seen.height_px))
    halts, objects = find_halts(trail), Objects(film, trail)
    cues = read_cues(trail, halts, objects.areas(halts), loads(film, trail))
    holds = find_holds(trail, possible_holds(trail, cues))
    failures = set(failed_grasps(trail, halts, holds, objects, cues.grips))

    def judged(hold: Hold) -> tuple[Outcome, GraspType]:
        if hold in failures:
            return Outcome.FAILED_GRASP, GraspType.UNKNOWN
        frames = frames_between(seen.frames.time_s, hold.contact / RATE_HZ, hold.release / RATE_HZ)
        rows = np.arange(*hands.frame.searchsorted([frames.start, frames.stop]))
        hand, others = evidence[rows[own[rows]]], rows[~own[rows]]
        outcome = Outcome.COMPLETED
        if out_of_view(trail, halts, hold):
            outcome = Outcome.NOT_ASSESSABLE
        elif assisted(hand, evidence[others], hands.track[others], seen.frames):
            outcome = Outcome.ASSISTED
        elif dropped(trail, objects, hold, holds):
            outcome = Outcome.DROPPED
        return outcome, grasp_type(hand.world_landmarks)

    # A hand that goes from one object straight to the next has no rest, and its reach begins with the release.
    attempts = sorted([*holds, *failures], key=lambda hold: hold.contact)
    releases = [None, *(hold.release for hold in attempts)]
    starts = [
        _first(rest_row(trail, halts, hold.contact, REACH, release or 0), release)
        for hold, release in zip(attempts, releases, strict=False)
    ]
    for hold, start, next_start in zip(attempts, starts, [*starts[1:], None], strict=False):
        end = None
        if hold.release < len(trail):
            limit = len(trail) - 1 if next_start is None else next_start
            end = _first(rest_row(trail, halts, hold.release, RETURN, limit), next_start)
        events = (start, hold.contact, hold.release, end) if hold.contact else (None, None, hold.release, end)
        start_s, contact_s, release_s, end_s = (None if row in (None, len(trail)) else row / RATE_HZ for row in events)
        yield Repetition(side, start_s, contact_s, release_s, end_s, hold.confidence, *judged(hold))


def _first(row: int | None, otherwise: int | None) -> int | None:
    return otherwise if row is None else row
