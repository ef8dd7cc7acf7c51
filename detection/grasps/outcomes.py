"""Proposes how an attempt ended, where the picture gives a reason to think that it was not simply completed."""

from collections.abc import Iterable, Iterator, Sequence

import numpy as np
from scipy.ndimage import uniform_filter1d

from detection.grasps.halts import Halt, stay_around
from detection.grasps.holds import MIN_GAP_S, Hold
from detection.grasps.objects import AT_THE_HAND, PUT_DOWN, TAKEN, Objects
from detection.grasps.trails import RATE_HZ, Trail, steps
from detection.grasps.views import OFFSETS
from detection.hands.boxes import centres, sizes
from detection.observations import Sightings
from detection.results import Floats, Frames, Integers

GLIMPSE_S = 0.7  # a hand seen for this long before contact, and after release, was seen empty

MAX_SHIFT, MIN_FALL = 0.15, 0.33  # hand sizes: a carried object seldom shifts more in the hand than the first
MIN_RAISE = 0.2  # hand sizes above the place of contact: less is a slant of the table
MAX_MISMATCH = 2  # of the fall and the raise, as a factor: a hand also rises in the picture as it goes farther off
MIN_CELLS = 2  # of an object, for its place to be known

HELPING_DISTANCE = 1.5  # hand sizes between the boxes' centres: as far as a hand under the forearm
MIN_HELPED_SHARE = 0.6  # of the carry's length
HELP_FRAMES = 7  # over which two hands' movements are compared

SAME_PLACE = 0.4  # hand sizes
SAME_SIZE = 0.2  # of the hand's box, as a share
MIN_TRYING = 0.1  # on the scale from an empty hand at -1 to a full one at 1
MAX_APART_S = 30  # from the repetition that shows where the object lies
MIN_HOLDS = 3  # fewer do not show where the table is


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


def dropped(trail: Trail, objects: Objects, hold: Hold, holds: Sequence[Hold]) -> bool:
    """The hand is raised as the hold ends, and the object falls from it by about as much.

    If that is not seen, it is enough that every contact and every other release of the exercise is well below this one.
    """
    raised = trail.place[hold.contact, 1] - trail.place[hold.release, 1] if hold.release < len(trail) else 0
    if raised < MIN_RAISE:
        return False
    fall = _fall(objects, hold)
    if fall is not None and fall <= MAX_SHIFT:
        return False
    if fall is not None and fall >= MIN_FALL and 1 / MAX_MISMATCH < fall / raised < MAX_MISMATCH:
        return True
    near = [each for each in holds if abs(each.contact - hold.contact) < 2 * MAX_APART_S * RATE_HZ]
    places = _hand_places(objects, hold.release, {row for each in near for row in (each.contact, each.release)})
    return len(near) >= MIN_HOLDS and min((centre.imag for centre, _ in places), default=0) > MIN_RAISE


def _fall(objects: Objects, hold: Hold) -> float | None:
    seat = _middle_of(objects.moved(hold.contact, TAKEN) * AT_THE_HAND)
    if seat is None:
        return None
    slip = OFFSETS - seat
    lies = _middle_of(objects.moved(hold.release, PUT_DOWN) * (np.abs(slip.real) < 0.6) * (slip.imag > -0.5))
    return None if lies is None else (lies - seat).imag


def assisted(hand: Sightings, others: Sightings, tracks: Integers, frames: Frames) -> bool:
    """Another hand stays close and moves alike for most of the carry. Both tables are cut to the hold."""
    own = _smoothed(steps(hand, frames))
    length = np.hypot(*own.T)
    for track in np.unique(tracks):
        other = others[tracks == track]
        if not len(hand) or (other.wearer.mean() > 0.5 and abs(other.right.mean() - hand.right.mean()) < 0.5):
            continue  # A second box on the same arm.
        _, here, there = np.intersect1d(hand.frame, other.frame, return_indices=True)
        apart = np.hypot(*(centres(hand.box[here]) - centres(other.box[there])).T) / sizes(hand.box[here])
        alike = np.hypot(*(own[here] - _smoothed(steps(other, frames))[there]).T) < length[here] / 2
        if length[here][alike & (apart < HELPING_DISTANCE)].sum() > MIN_HELPED_SHARE * length.sum():
            return True
    return False


def failed_grasps(
    trail: Trail, halts: Sequence[Halt], holds: Sequence[Hold], objects: Objects, grips: Floats
) -> Iterator[Hold]:
    """Between holds, the hand goes to the object, closes on it at least a little, and carries nothing off.

    The object lies where it was last put down or is next taken. The hand's size there tells how far off that is.
    """
    if len(holds) < 2:  # No exercise, and outside one a hand touches things for other reasons.
        return
    events = np.array([row for hold in holds for row in (hold.contact, hold.release)])

    def at_object(halt: Halt) -> bool:
        after = int(events.searchsorted(halt.middle))
        if after % 2:
            return False
        beside = events[max(after - 1, 0) : after + 1]
        places = _hand_places(objects, halt.middle, beside[np.abs(beside - halt.middle) < MAX_APART_S * RATE_HZ])
        return any(abs(centre) < SAME_PLACE and abs(np.log(size)) < SAME_SIZE for centre, size in places)

    last = 0
    for halt in halts:
        if halt.middle > last and at_object(halt):
            left = last
            first, last = stay_around(trail, halt.middle, SAME_PLACE)
            around = events.searchsorted([first - MIN_GAP_S * RATE_HZ, last + MIN_GAP_S * RATE_HZ])
            if first > left and around[0] == around[1] and np.percentile(grips[first : last + 1], 70) > MIN_TRYING:
                yield Hold(first, last, confidence=0.5)


def _hand_places(objects: Objects, row: int, others: Iterable[int]) -> list[tuple[complex, float]]:
    """Where in the scene the hand is at other rows, and how large, in hand sizes from where it is at this one."""
    if not (here := objects.hand_at(row)):
        return []
    views = filter(None, (objects.hand_at(other) for other in others if other != row))
    places = (objects.film.carried(view, here.snapshot) for view in views)
    return [((place.centre - here.centre) / here.unit, abs(place.unit / here.unit)) for place in places]


def _middle_of(cells: Floats) -> complex | None:
    return complex((cells * OFFSETS).sum() / cells.sum()) if cells.sum() >= MIN_CELLS else None


def _smoothed(moves: Floats) -> Floats:
    return np.asarray(uniform_filter1d(moves, HELP_FRAMES, axis=0))
