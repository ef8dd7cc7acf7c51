"""What each moment of a hand's trail says about holding, taking and letting go.

No cue is enough alone: fingers are hidden in a grip, a stiff hand barely opens, and a wooden cube has the colour of
skin. Few depend on the patient's pace, since most are measured along the hand's way and not in time.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

import numpy as np
from scipy.ndimage import gaussian_filter1d, maximum_filter1d, percentile_filter, uniform_filter1d

from detection.grasps.halts import Halt
from detection.grasps.objects import PUT_DOWN, TAKEN, WAYS
from detection.grasps.trails import RATE_HZ, Trail
from detection.hands.boxes import sizes
from detection.results import Flags, Floats, Integers

MAX_STEP_S = 1.5  # A step of the way is a quarter of a hand size, or this long if the hand is still,
MAX_HALT_STEPS = 3  # and no halt counts for more steps than this.
STEPS_A_SECOND = 3  # Where a hand looks empty, time counts as well as the way.
REACH_STEPS = 6  # before a contact, over which the hand is expected to have been nearer the camera
BEND_STEPS = 3  # on each side of an event, over which the hand's direction is found
LOAD_SAY = 0.2  # in how full the hand looks, beside the networks. Chosen by cross-validation
LOAD_STEPS = 3  # before a contact and after a release, over which nothing should travel with the hand
MIN_BEND = 0.1  # hand sizes: the direction of a shorter move says little
SUDDEN_S = 0.35  # compared before and after a moment: a hand may let go and take hold again without moving
USUAL_STEPS = 60  # about three repetitions, over which the usual range of a reading is found
LOWEST_USUAL = -0.6  # a chance of one in five: a hand that stays below it never grips
MIN_SPREAD = 0.55  # of the readings, each way: a narrower range is noise, and is not stretched
MIN_SUDDEN = 0.4  # of that spread, for a change of grip to be worth weighing as an event
MIN_LINGER_PEAK = 1.1  # times the hand's lingering on either side, for a slowing to be worth weighing
SETTLING_S = 0.7  # in a long halt, contact comes this soon after the hand arrives, and release before it leaves
MIN_INSIDE_S = 0.2  # an event nearer to the video's edge cannot be told from one beyond it
BEYOND_S = 0.8  # before a contact and after a release, in which the hand should look empty at some point
FULL_SHRINKING = 0.25  # of the hand's size in the picture, as it reaches away from the camera
FULL_CLOSING = 0.5  # palm lengths, or more where the landmarks are restless
SMALL_OBJECT = 0.025  # squares of one hand size, about a wooden cube: half as telling as a large one


@dataclass(frozen=True)
class Events:
    """The rows at which a hold may begin, or those just after one may end. The last can lie past the trail."""

    rows: Integers  # (E,), rising
    signs: Mapping[str, Floats]  # each (E,). One that could not be read is zero, and says nothing


@dataclass(frozen=True)
class Cues:
    steps: Floats  # (T,): how much of a step of the way each row is
    halted: Flags  # (T,)
    pauses: Integers  # the rows in which the hand halts or slows, and the first and last
    looks: Floats  # (T,): from -1 for an empty hand to 1 for a full one, mainly by both networks. Zero if not seen
    grips: Floats  # (T,): the same, against what is usual for this hand
    load: Floats  # (T,): the same, by what travels with the hand. Zero where it is still
    slack: Floats  # (T,): what each row adds to the doubt that a hold goes on through it
    contacts: Events
    releases: Events


def read_cues(trail: Trail, halts: Sequence[Halt], moved: Mapping[int, Floats], load: Floats) -> Cues:
    """`moved` has the area of the object that was `TAKEN` at each halt, and of the one `PUT_DOWN`. See `loads`."""
    steps, halted = 1 / np.minimum(trail.linger, MAX_STEP_S * RATE_HZ).astype(float), np.zeros(len(trail), bool)
    for halt in halts:
        steps[halt.rows] /= max(1, steps[halt.rows].sum() / MAX_HALT_STEPS)
        halted[halt.rows] = True
    looks = 2 * np.where(np.isnan(trail.grip), trail.holding, (trail.holding + 2 * trail.grip) / 3) - 1
    looks += LOAD_SAY * np.nan_to_num(load)
    grips = _against_usual(looks, steps)
    linger = np.log(trail.linger)
    slowed = _peaks(linger, linger - _least_on_either_side(linger) >= np.log(MIN_LINGER_PEAK))
    events = (_events(trail, halts, moved[way], way, steps, grips, load, slowed[~halted[slowed]]) for way in WAYS)
    pauses = np.union1d(np.flatnonzero(halted), [0, *slowed, len(trail) - 1])
    readings = np.nan_to_num(looks), np.nan_to_num(grips), np.nan_to_num(load), _slack(grips, steps)
    return Cues(steps, halted, pauses, *readings, *events)


def _events(
    trail: Trail,
    halts: Sequence[Halt],
    moved: Floats,
    way: int,
    steps: Floats,
    grips: Floats,
    load: Floats,
    slowed: Integers,
) -> Events:
    """A release is a contact with time reversed, so the two have the same signs."""
    slowing, area = np.zeros((2, len(trail)))
    edge = 0 if way == TAKEN else len(trail)
    moments = slowed.tolist()
    for halt, halt_area in zip(halts, moved, strict=True):
        rows = range(halt.arrival, halt.departure + 1)[::way]
        moments += [rows[min(len(rows) // 2, round(delay_s * RATE_HZ))] for delay_s in (SETTLING_S / 4, SETTLING_S)]
        slowing[rows] = np.log(halt.slowing) * (abs(rows[0] - edge) > 1)  # A video's first halt shows no slowing.
        area[rows] = halt_area
    ticks = np.full(len(trail), 1 / RATE_HZ)
    sudden = np.nan_to_num(way * _rise(grips, ticks, SUDDEN_S))
    in_view = np.flatnonzero(np.diff(trail.tracked, prepend=False, append=False)).reshape(-1, 2)
    at = np.unique([edge, *moments, *_peaks(sudden, sudden >= MIN_SUDDEN), *in_view[:, int(way == PUT_DOWN)]])
    at = at[(at == edge) | (np.abs(at - edge) > MIN_INSIDE_S * RATE_HZ)]

    seen = uniform_filter1d(trail.tracked.astype(float), RATE_HZ // 4)
    beyond = round(BEYOND_S * RATE_HZ) // 2
    emptiest = maximum_filter1d(-gaussian_filter1d(np.nan_to_num(grips), 2), 2 * beyond + 1, origin=way * beyond)
    farther = -np.log(sizes(trail.box))
    shrunk = farther - _sides(farther, steps, REACH_STEPS)[int(way == PUT_DOWN)]
    unrest = uniform_filter1d(np.abs(np.nan_to_num(np.diff(trail.opening, prepend=np.nan))), 2 * RATE_HZ) * RATE_HZ
    closing = -way * _rise(trail.opening, ticks, SUDDEN_S) / np.maximum(FULL_CLOSING, unrest * SUDDEN_S)
    outward, inward = _directions(trail, steps)[::way]
    signs = {
        "slowing": slowing.clip(0, 2) * seen,
        "unseen": 1 - seen,
        "empty_beyond": emptiest.clip(-1, 1),
        "unloaded_beyond": -_sides(load, steps, LOAD_STEPS)[int(way == PUT_DOWN)],
        "fingers_close": closing.clip(0, 1),
        "reached_out": (shrunk / FULL_SHRINKING).clip(-1, 1),
        "turns": (outward * inward).sum(axis=0),
        "lifts": -inward[1],
        "object_moves": area / (area + SMALL_OBJECT),
    }
    inside = {name: np.nan_to_num(sign[at.clip(0, len(trail) - 1)]) * (at != edge) for name, sign in signs.items()}
    return Events(at, inside | {"cut_at_start": (at == edge) * (way == TAKEN) * 1.0, "cut": (at == edge) * 1.0})


def _directions(trail: Trail, steps: Floats) -> Floats:
    """(2, 2, T): from each row's place to where the hand was just before, and is just after. Shorter than one."""
    moves = np.stack([_sides(axis, steps, BEND_STEPS) - axis for axis in trail.place.T], axis=1)
    return np.asarray(moves / (np.linalg.norm(moves, axis=1, keepdims=True) + MIN_BEND))


def _slack(grips: Floats, steps: Floats) -> Floats:
    """Each stretch in which the hand looks empty counts by the root of its weight, since a misreading lasts."""
    total = (-np.nan_to_num(grips) * (steps + STEPS_A_SECOND / RATE_HZ)).clip(0).cumsum()
    stretch = total - np.maximum.accumulate(total * (grips > 0))
    return np.asarray(np.diff(np.sqrt(1 + stretch), prepend=1).clip(0))


def _against_usual(values: Floats, steps: Floats) -> Floats:
    """From about -1 to 1 over their range in this stretch of the way. A splint or a stiff hand shifts the range."""
    known = np.isfinite(values)
    if not known.any():
        return values
    way = (steps * known).cumsum()
    marks = np.arange(0, way[-1], 0.5)
    even, size = np.interp(marks, way[known], values[known]), 2 * min(USUAL_STEPS, len(marks))
    low, high = (np.interp(way, marks, percentile_filter(even, percent, size)) for percent in (10, 90))
    middle, spread = ((low + high) / 2).clip(LOWEST_USUAL), ((high - low) / 2).clip(MIN_SPREAD)
    return np.asarray(((values - middle) / spread).clip(-1.5, 1.5))


def _sides(values: Floats, steps: Floats, length: float) -> Floats:
    """(2, T): the mean over this length of steps before each row, and after it."""
    way, known = steps.cumsum(), steps * np.isfinite(values)
    totals, counts = (np.append(0, np.nancumsum(each)) for each in (values * known, known))
    edges = np.array([way.searchsorted(way + offset) for offset in (-length, 0, length)])
    count = np.diff(counts[edges], axis=0)
    return np.asarray(np.diff(totals[edges], axis=0) / np.where(count > 0.08 * length, count, np.nan))


def _rise(values: Floats, steps: Floats, length: float) -> Floats:
    before, after = _sides(values, steps, length)
    return np.asarray(after - before)


def _peaks(values: Floats, worthy: Flags) -> Integers:
    """The rows that are the highest for a fifth of a second each way."""
    rises = np.diff(values, prepend=-np.inf) > 0
    return np.flatnonzero(worthy & rises & (values == maximum_filter1d(values, 2 * RATE_HZ // 5 + 1)))


def _least_on_either_side(values: Floats) -> Floats:
    """The higher of the lowest value in the second before each row, and in the second after it."""
    half = RATE_HZ // 2
    return np.asarray(np.max([-maximum_filter1d(-values, 2 * half + 1, origin=way) for way in (half, -half)], axis=0))
