"""Proposes how an attempt ended, where the picture gives a reason to think that it was not simply completed."""

from collections.abc import Iterator, Sequence

import numpy as np
from scipy.ndimage import uniform_filter1d

from detection.grasps.halts import Halt, stay_around
from detection.grasps.holds import Hold
from detection.grasps.objects import AT_THE_HAND, PUT_DOWN, TAKEN, Objects
from detection.grasps.trails import RATE_HZ, Trail, steps
from detection.grasps.views import OFFSETS
from detection.hands.boxes import centres, sizes
from detection.observations import Sightings
from detection.results import Floats, Frames, Integers

GLIMPSE_S = 0.7  # a hand seen for this long before contact, and after release, was seen empty

MIN_FALL = 0.33  # hand sizes: a carried object shifts less in the hand
MIN_RAISE = 0.2  # hand sizes above the place of contact: less is a slant of the table
MIN_CELLS = 2  # of an object, for its place to be known

HELPING_DISTANCE = 1.5  # hand sizes between the boxes' centres: as far as a hand under the forearm
MIN_HELPED_SHARE = 0.6  # of the carry's length
HELP_FRAMES = 7  # over which two hands' movements are compared

SAME_PLACE = 0.4  # hand sizes
MAX_APART_S = 30  # from the repetition that shows where the object lies
MIN_HOLDS = 2  # fewer are no exercise, and outside one a hand touches things for other reasons


def out_of_view(trail: Trail, halts: Sequence[Halt], hold: Hold) -> bool:
    """The hand came into view holding the object, or left with it."""
    rows = round(GLIMPSE_S * RATE_HZ)
    glimpses = {hold.contact: trail.tracked[: hold.contact][-rows:], hold.release: trail.tracked[hold.release :][:rows]}
    for event, glimpse in glimpses.items():
        if not glimpse.all():
            nearest = min(halts, key=lambda halt: max(halt.arrival - event, event - halt.departure), default=None)
            if not nearest or not trail.tracked[nearest.middle]:
                return True
    return False


def dropped(trail: Trail, objects: Objects, hold: Hold) -> bool:
    """The hand is raised as the hold ends, and the object comes to lie well below where it sat in the hand."""
    if hold.release == len(trail) or trail.place[hold.contact, 1] - trail.place[hold.release, 1] < MIN_RAISE:
        return False
    seat = _middle_of(objects.moved(hold.contact, TAKEN) * AT_THE_HAND)
    if seat is None:
        return False
    slip = OFFSETS - seat
    lies = _middle_of(objects.moved(hold.release, PUT_DOWN) * (np.abs(slip.real) < 0.6) * (slip.imag > -0.5))
    return lies is not None and (lies - seat).imag > MIN_FALL


def assisted(hand: Sightings, others: Sightings, tracks: Integers, frames: Frames) -> bool:
    """Another hand stays close and moves alike for most of the carry. Both tables are cut to the hold."""
    own = _smoothed(steps(hand, frames))
    length = np.hypot(*own.T)
    for track in np.unique(tracks):
        other = others[tracks == track]
        _, here, there = np.intersect1d(hand.frame, other.frame, return_indices=True)
        apart = np.hypot(*(centres(hand.box[here]) - centres(other.box[there])).T) / sizes(hand.box[here])
        alike = np.hypot(*(own[here] - _smoothed(steps(other, frames))[there]).T) < length[here] / 2
        if length[here][alike & (apart < HELPING_DISTANCE)].sum() > MIN_HELPED_SHARE * length.sum():
            return True
    return False


def failed_grasps(trail: Trail, halts: Sequence[Halt], holds: Sequence[Hold], objects: Objects) -> Iterator[Hold]:
    """Between holds, the hand halts at the object and carries nothing off.

    It takes two of three signs: the object was last put down there, it is next taken there, and the hand grips.
    """
    if len(holds) < MIN_HOLDS:
        return
    events = np.array([row for hold in holds for row in (hold.contact, hold.release)])

    def at_object(halt: Halt) -> bool:
        after, here = int(events.searchsorted(halt.middle)), objects.hand_at(halt.middle)
        if after % 2 or not here:
            return False
        beside = events[max(after - 1, 0) : after + 1]
        views = map(objects.hand_at, beside[np.abs(beside - halt.middle) < MAX_APART_S * RATE_HZ])
        places = [objects.film.carried(view, here.snapshot) for view in views if view]
        agreeing = sum(abs((place.centre - here.centre) / here.unit) < SAME_PLACE for place in places)
        return bool(agreeing + (np.nan_to_num(trail.grip[halt.rows]).mean() > 0.5) >= 2)

    last = 0
    for halt in halts:
        if halt.middle > last and at_object(halt):
            left = last
            first, last = stay_around(trail, halt.middle, SAME_PLACE)
            if first > left and events.searchsorted(first) == events.searchsorted(last, "right"):
                yield Hold(first, last, confidence=0.5)


def _middle_of(cells: Floats) -> complex | None:
    return complex((cells * OFFSETS).sum() / cells.sum()) if cells.sum() >= MIN_CELLS else None


def _smoothed(moves: Floats) -> Floats:
    return np.asarray(uniform_filter1d(moves, HELP_FRAMES, axis=0))
