"""Fits the counter's weights to the training and validation clips and to phantom exercises, and prints them."""

from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace

import numpy as np

from benchmarks.grasps import clips, phantom
from benchmarks.grasps.bench import Bench
from detection.grasps.cues import WEIGHTS, Signs, log_odds, read_signs
from detection.grasps.halts import find_halts
from detection.grasps.holds import hold_chances, odds_from_before
from detection.grasps.objects import Objects
from detection.grasps.trails import Trail, trail_of
from detection.grasps.views import Film
from detection.hands.follow import follow
from detection.observations import Observations
from detection.phantom.scene import Scene
from detection.phantom.script import Script
from detection.results import Floats, Outcome, Owner, Repetition, Side

TOLERANCE_S = 0.3  # of the labels
CERTAIN = 15.0  # log odds that pin a row to its label
MIN_TRACKED = 0.7  # a hold in which the hand was lost for longer teaches nothing about the signs
PHANTOM_SHARE, NO_LANDMARKS_SHARE = 0.35, 0.3  # beside a real clip with landmarks
SHRINKAGE = 0.15
ROUNDS = 40
SEEDS = range(20)


@dataclass(frozen=True)
class Example:
    signs: Signs
    labels: Floats  # (T,): log odds of a hold, and zero near an event
    share: float


def refit(bench: Bench) -> None:
    examples: list[Example] = []
    for clip in clips.clips_of("training") + clips.clips_of("validation"):
        examples += examples_of(bench.observations(clip), clips.grasps_in(clip), 1)
    for script in map(Script.random, SEEDS):
        seen = bench.observations(phantom.video(bench, script))
        examples += examples_of(seen, Scene(script).performance.repetitions, PHANTOM_SHARE)
    print("| Sign | Now | Fitted |\n| --- | --- | --- |")
    for name, weight in fit(examples).items():
        print(f"| {name} | {WEIGHTS[name]} | {weight} |")


def examples_of(seen: Observations, truth: Sequence[Repetition], share: float) -> Iterator[Example]:
    hands, evidence = follow(seen.sightings, seen.frames.time_s)
    for side in (Side.LEFT, Side.RIGHT):
        hand = evidence[(hands.owner == Owner.WEARER) & (hands.side == side)]
        if len(hand) < 2:
            continue
        trail = trail_of(hand, seen.frames)
        labels = _labels(trail, [each for each in truth if each.side == side and each.outcome != Outcome.FAILED_GRASP])
        if (trail.tracked & (labels > 0)).sum() >= MIN_TRACKED * (labels > 0).sum():
            blind = replace(trail, grip=trail.grip * np.nan, opening=trail.opening * np.nan)
            for each, part in ((trail, 1), (blind, NO_LANDMARKS_SHARE)):
                yield Example(read_signs(each, find_halts(each), Objects(Film(seen), each)), labels, share * part)


def fit(examples: Sequence[Example]) -> dict[str, float]:
    """Climbs the likelihood of the labels by resilient propagation, which needs only the sign of each slope."""
    values = np.array(list(WEIGHTS.values()))
    strides, before = np.full(len(values), 0.1), np.zeros(len(values))
    for _ in range(ROUNDS):
        weights, slope = dict(zip(WEIGHTS, values, strict=True)), -SHRINKAGE * values
        for each in examples:
            slope += each.share * (_expected(each.signs, each.labels, weights) - _expected(each.signs, 0, weights))
        strides *= np.where(slope * before < 0, 0.5, 1.2)
        values, before = values + strides * np.sign(slope), slope
    return dict(zip(WEIGHTS, values.round(1).tolist(), strict=True))


def _labels(trail: Trail, holds: Sequence[Repetition]) -> Floats:
    labels = np.full(len(trail), -CERTAIN)
    for hold in holds:
        contact_s, release_s = hold.contact_s or 0, hold.release_s or np.inf
        slack_s = TOLERANCE_S * np.clip((min(release_s, trail.time_s[-1]) - contact_s) / 3, 0.7, None)
        labels[(contact_s - slack_s < trail.time_s) & (trail.time_s < release_s + slack_s)] = 0
        labels[(contact_s + slack_s < trail.time_s) & (trail.time_s < release_s - slack_s)] = CERTAIN
    return labels


def _expected(signs: Signs, labels: Floats | float, weights: dict[str, float]) -> Floats:
    """The sum of each sign over the rows in which it applies, on average over all ways to place the holds."""
    holding, taking, letting_go = (log_odds(cues, weights) for cues in (signs.holding, signs.taking, signs.letting_go))
    holding = holding + labels
    holds = hold_chances(holding, taking, letting_go)
    held = odds_from_before(holding, taking, letting_go) * np.exp(holding)
    takes = np.append(0, holds[1:] / (1 + held[:-1] / np.exp(taking[1:])))
    lets_go = takes - np.diff(holds, prepend=holds[0])
    sums = dict.fromkeys(weights, 0.0)
    for cues, chances in ((signs.holding, holds), (signs.taking, takes), (signs.letting_go, lets_go)):
        for name, cue in cues.items():
            sums[name] += np.nansum(cue * chances)
    return np.array(list(sums.values()))
