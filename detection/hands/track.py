"""Links sightings into tracks. The whole video is known, so a weak box counts when its track is sure."""

from dataclasses import dataclass, field

import numpy as np
from scipy.optimize import linear_sum_assignment

from detection.hands.boxes import centres, sizes
from detection.hands.handover import crowded, handovers
from detection.observations import Sightings
from detection.results import Floats, Integers

MAX_GAP_S = 0.4  # A hand that was lost for longer starts a new track, and the gap stays a gap.
MAX_COST = 1.2  # In hand sizes, about as far as a quick hand moves between frames.
SIDE_COST = 0.7  # Keeps crossing hands apart, yet one frame with the wrong side does not break a track.
# A track yields by this much to others until it has this many sightings. Otherwise one that began on a forearm would
# take turns with the hand's own, and the two could not both be the wearer's.
NEW_COST, NEW_SIGHTINGS = 0.5, 10
MEMORY = 0.85  # Of a track's side and owner, from one sighting to the next.
SURE_SCORE = 0.45  # A track needs sightings this good, or with a pose. Chosen on the validation frames, like the next.
WEAK_SCORE = 0.15  # A track ends where its sightings fall below this.
MIN_SURE_SIGHTINGS = 3
MIN_SURE_SHARE = 0.25  # A thing that resembles a hand for minutes is bound to score well now and then.


@dataclass
class _Track:
    place: Floats  # centre and log size
    traits: Floats  # right and wearer
    seen_s: float
    rows: list[int] = field(default_factory=list)
    velocity: Floats = field(default_factory=lambda: np.zeros(3))

    def expected(self, time_s: float) -> Floats:
        return self.place + self.velocity * min(time_s - self.seen_s, 0.1)

    def extend(self, place: Floats, traits: Floats, time_s: float) -> None:
        self.velocity = (self.velocity + (place - self.place) * [1, 1, 0] / (time_s - self.seen_s)) / 2
        self.traits = MEMORY * self.traits + (1 - MEMORY) * traits
        self.place, self.seen_s = place, time_s


def link(sightings: Sightings, time_s: Floats) -> list[Integers]:
    """The rows of `sightings` in each track, in order of first appearance."""
    touching, frame_s = crowded(sightings), float(np.ptp(time_s)) / len(time_s)
    attested = (sightings.score >= SURE_SCORE) | sightings.posed()
    sightings = sightings.without_poses()
    needed = min(MIN_SURE_SIGHTINGS, len(time_s))

    def sure(rows: Integers) -> bool:
        return bool(attested[rows].sum() >= max(needed, MIN_SURE_SHARE * len(rows)))

    chains = filter(sure, _chains(sightings, time_s))
    parts = (part for rows in chains for part in np.split(rows, handovers(sightings[rows], touching[rows], frame_s)))
    return sorted((_trimmed(rows, sightings.score) for rows in filter(sure, parts)), key=lambda rows: rows[0])


def _chains(sightings: Sightings, time_s: Floats) -> list[Integers]:
    places = np.column_stack([centres(sightings.box), np.log(sizes(sightings.box))])
    traits = np.column_stack([sightings.right, sightings.wearer])
    starts = np.searchsorted(sightings.frame, np.arange(len(time_s) + 1))
    tracks: list[_Track] = []
    live: list[_Track] = []
    for frame, now_s in enumerate(time_s.tolist()):
        live = [track for track in live if now_s - track.seen_s <= MAX_GAP_S]
        rows = np.arange(starts[frame], starts[frame + 1])
        weak = sightings.score[rows] < WEAK_SCORE
        for group, may_start in ((rows[~weak], True), (rows[weak], False)):  # Good boxes choose first.
            free = [track for track in live if track.seen_s < now_s]
            matches = _match(free, places[group], traits[group], now_s)
            for index, row in enumerate(group.tolist()):
                if track := matches.get(index):
                    track.extend(places[row], traits[row], now_s)
                    track.rows.append(row)
                elif may_start:
                    live.append(_Track(places[row], traits[row], now_s, [row]))
                    tracks.append(live[-1])
    return [np.array(track.rows) for track in tracks]


def _match(tracks: list[_Track], places: Floats, traits: Floats, time_s: float) -> dict[int, _Track]:
    if not tracks or not len(places):
        return {}
    expected = np.array([track.expected(time_s) for track in tracks])[:, None]
    offset = places - expected
    distance = np.hypot(offset[..., 0], offset[..., 1]) / np.exp(expected[..., 2]) + np.abs(offset[..., 2]) / 2
    disagreement = np.abs(traits - np.array([track.traits for track in tracks])[:, None]).max(2)
    staleness = np.array([time_s - track.seen_s for track in tracks])[:, None]
    cost = (distance + SIDE_COST * disagreement + staleness).clip(max=MAX_COST)
    new = np.array([len(track.rows) < NEW_SIGHTINGS for track in tracks])[:, None]
    chosen = linear_sum_assignment(cost + new * np.minimum(NEW_COST, (MAX_COST - cost) * 0.9))
    return {box: tracks[i] for i, box in zip(*chosen, strict=True) if cost[i, box] < MAX_COST}


def _trimmed(rows: Integers, score: Floats) -> Integers:
    good = np.flatnonzero(score[rows] >= WEAK_SCORE)
    return rows[good[0] : good[-1] + 1]
