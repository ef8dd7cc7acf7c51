"""Cuts a track where it has passed from one hand to another, such as from the patient's to a therapist's."""

from itertools import pairwise

import numpy as np

from detection.hands.boxes import centres, overlaps, sizes
from detection.observations import Sightings
from detection.results import Flags, Floats, Integers

HANDOVER_S = 0.35  # Seconds of certain evidence for another side or owner that justify a cut.
CLEAR_SCORE = 0.3  # Below this, a box may be on anything.
MAX_STEP = 0.4  # In hand sizes a frame.
TOUCH_IOU = 0.05


def crowded(sightings: Sightings) -> Flags:
    """The sightings that touch another in their frame."""
    touching = np.zeros(len(sightings), bool)
    for start, end in pairwise([0, *np.flatnonzero(np.diff(sightings.frame)) + 1, len(sightings)]):
        if end - start > 1:
            boxes = sightings.box[start:end]
            touching[start:end] = (overlaps(boxes, boxes) > TOUCH_IOU).sum(1) > 1
    return touching


def handovers(track: Sightings, touching: Flags, frame_s: float) -> Integers:
    """The rows that start a new hand. One that was in plain view throughout stays the same, whatever it looks like."""
    step = np.linalg.norm(np.diff(centres(track.box), axis=0), axis=1) / sizes(track.box[1:])
    doubtful = (np.diff(track.frame) > 1) | (step > MAX_STEP) | (touching | (track.score < CLEAR_SCORE))[1:]
    starts = np.r_[0, np.flatnonzero(doubtful) + 1]
    votes = (np.add.reduceat((2 * trait - 1) * track.score * frame_s, starts) for trait in (track.right, track.wearer))
    return np.unique([starts[change] for stretches in votes for change in _changes(stretches)]).astype(int)


def _changes(votes: Floats) -> list[int]:
    """Where the sign changes, in the reading of the votes that loses least at `HANDOVER_S` a change (Viterbi)."""
    lead, leads = 0.0, []  # By how much the best reading that ends in "yes" beats the best that ends in "no".
    for vote in votes.tolist():
        lead = min(max(lead, -HANDOVER_S), HANDOVER_S) + vote
        leads.append(lead)
    changes, answer = [], lead > 0
    for index in reversed(range(len(leads) - 1)):
        if abs(leads[index]) > HANDOVER_S and (leads[index] > 0) != answer:
            changes.append(index + 1)
            answer = not answer
    return changes
