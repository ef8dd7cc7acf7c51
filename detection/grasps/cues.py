"""The signs that a hand holds something, takes it or lets it go, and what each is worth.

No sign is enough alone: fingers are hidden in a grip, a stiff hand barely opens, and a wooden cube has the colour of
skin. None depends on the patient's pace, since they are summed over the hand's way and not over time.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from itertools import product

import numpy as np
from scipy.ndimage import percentile_filter

from detection.grasps.halts import Halt
from detection.grasps.objects import PUT_DOWN, TAKEN, Objects, area_at_hand
from detection.grasps.trails import RATE_HZ, Trail
from detection.results import Floats

# Log odds. Fitted as a conditional random field to the training and validation clips and to phantom exercises, each
# with and without landmarks. After a change to the networks, `python -m benchmarks.grasps fit` fits them afresh.
WEIGHTS = {
    "looks_full": 0.2,
    "moves_gripping": 1.6,
    "halts": -0.3,
    "halts_gripping": 2.1,
    "out_of_view": -1.3,
    "cut_off": -2.0,
    "any_change": -6.7,
    "in_halt": 1.0,
    "in_long_halt": -1.0,  # keeps the many rows of a rest from adding up to a likely change
    "off_the_moment": -2.6,
    "unseen": -0.9,
    "grips": 1.3,
    "grip_rises": 2.0,
    "grips_suddenly": 2.8,
    "fingers_close": 0.4,
    "object_moves": 6.7,
    "object_moves_back": -4.4,
}

MAX_STEP_S = 1.5  # A step of the way is a quarter of a hand size, or this long if the hand is still,
MAX_HALT_STEPS = 3  # and no halt counts for more steps than this.
COMPARED_STEPS = 2.5  # before and after a moment
SUDDEN_S = 0.5  # the same within a halt, where a hand may let go and take hold again without moving
USUAL_STEPS = 60  # about three repetitions, over which the usual range of a reading is found
LOWEST_USUAL = -0.6  # a chance of one in five: a hand that stays below it never grips
MAX_HALT_S = 2.0  # a longer halt is no surer to be a rest
SETTLING_S = 0.7  # in a long halt, contact comes this soon after the hand arrives, and release before it leaves
FULL_CLOSING = 0.5  # palm lengths
SMALL_OBJECT = 0.025  # squares of one hand size, about a wooden cube: half as telling as a large one

Cues = Mapping[str, Floats]  # each (T,), by the name of its weight


@dataclass(frozen=True)
class Signs:
    holding: Cues  # that the hand holds something in a row
    taking: Cues  # that a hold begins with the row
    letting_go: Cues  # that one has ended with the row before


def read_signs(trail: Trail, halts: Sequence[Halt], objects: Objects) -> Signs:
    steps, halted = 1 / np.minimum(trail.linger, MAX_STEP_S * RATE_HZ).astype(float), np.zeros(len(trail))
    for halt in halts:
        steps[halt.rows] /= max(1, steps[halt.rows].sum() / MAX_HALT_STEPS)
        halted[halt.rows] = min(1 / RATE_HZ, MAX_HALT_S / len(halted[halt.rows]))
    full = 2 * trail.holding - 1
    tight = _or_else(2 * trail.grip - 1, full)
    gripping, row = _beyond_usual((full + tight) / 2, steps), np.arange(len(trail))
    holding = {
        "looks_full": steps * full,
        "moves_gripping": steps * (halted == 0) * gripping,
        "halts": halted * trail.tracked,
        "halts_gripping": halted * gripping,
        "out_of_view": ~trail.tracked / RATE_HZ,
        "cut_off": 1.0 * ((row == 0) | (row == len(trail) - 1)),
    }

    tighter = _or_else(_rise(2 * trail.grip - 1, steps), _rise(full, steps))
    sudden = _rise(gripping, np.full(len(trail), COMPARED_STEPS / SUDDEN_S / RATE_HZ)) * (halted > 0)
    closing = (-_rise(trail.opening, steps) / FULL_CLOSING).clip(-1, 1)
    moved = {way: np.zeros(len(trail)) for way in (TAKEN, PUT_DOWN)}
    for halt, way in product(halts, moved):
        area = area_at_hand(objects.moved(halt.middle, way))
        moved[way][halt.rows] = area / (area + SMALL_OBJECT)

    def change(way: int) -> Cues:
        off_the_moment = np.zeros(len(trail))
        for halt in halts:
            off_the_moment[halt.rows] = _off_the_moment(halt, way)
        return {
            "any_change": np.ones(len(trail)),
            "in_halt": 1.0 * (halted > 0),
            "in_long_halt": -np.log(np.where(halted > 0, halted * RATE_HZ, 1)),
            "off_the_moment": off_the_moment,
            "unseen": 1.0 * ~trail.tracked,
            "grips": gripping,
            "grip_rises": way * tighter,
            "grips_suddenly": way * sudden,
            "fingers_close": way * closing,
            "object_moves": moved[way],
            "object_moves_back": moved[-way],
        }

    return Signs(holding, change(TAKEN), change(PUT_DOWN))


def log_odds(cues: Cues, weights: Mapping[str, float] = WEIGHTS) -> Floats:
    """A sign that could not be read says nothing."""
    return np.asarray(np.nansum([weights[name] * cue for name, cue in cues.items()], axis=0))


def _beyond_usual(values: Floats, steps: Floats) -> Floats:
    """Less the middle of their range in this stretch of the way. A splint or a stiff hand shifts the whole range."""
    known = np.isfinite(values)
    if not known.any():
        return values
    way = (steps * known).cumsum()
    marks = np.arange(0, way[-1], 0.5)
    even, size = np.interp(marks, way[known], values[known]), 2 * min(USUAL_STEPS, len(marks))
    low, high = (percentile_filter(even, percent, size) for percent in (10, 90))
    return np.asarray(values - np.interp(way, marks, (low + high) / 2).clip(LOWEST_USUAL))


def _rise(values: Floats, steps: Floats) -> Floats:
    """The mean over the next steps of the hand's way, less that over the last."""
    way, known = steps.cumsum(), steps * np.isfinite(values)
    totals, counts = (np.append(0, np.nancumsum(each)) for each in (values * known, known))
    edges = np.array([way.searchsorted(way + offset) for offset in (-COMPARED_STEPS, 0, COMPARED_STEPS)])
    count = np.diff(counts[edges], axis=0)
    before, after = np.diff(totals[edges], axis=0) / np.where(count > 0.2, count, np.nan)
    return np.asarray(after - before)


def _off_the_moment(halt: Halt, way: int) -> Floats:
    """How far each row of a halt is from the likeliest one, as a share of the halt."""
    rows = np.arange(halt.departure - halt.arrival + 1)[::way]
    return np.asarray(np.abs(rows - min(len(rows) // 2, SETTLING_S * RATE_HZ)) / max(len(rows), RATE_HZ / 4))


def _or_else(values: Floats, others: Floats) -> Floats:
    return np.where(np.isnan(values), others, values)
