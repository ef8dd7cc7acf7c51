"""Hands whose holds are known, for the counter to learn from, and variations of them.

The networks were trained on most of these clips and read them too well, so each is also shown with worse readings.
"""

import csv
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from functools import partial
from pathlib import Path
from zlib import crc32

import cv2
import numpy as np
from scipy.ndimage import gaussian_filter1d
from scipy.special import expit, logit

from benchmarks.grasps import clips, phantom
from benchmarks.grasps.bench import Bench
from benchmarks.grasps.filming import Filming, film
from detection.grasps.cues import read_cues
from detection.grasps.halts import find_halts
from detection.grasps.loads import loads
from detection.grasps.objects import Objects
from detection.grasps.spans import Spans, possible_holds
from detection.grasps.trails import RATE_HZ, Trail, steps, trail_of
from detection.grasps.views import Film
from detection.hands.boxes import centres
from detection.hands.follow import follow
from detection.observations import Observations, Sightings
from detection.phantom.scene import Scene
from detection.phantom.script import Script
from detection.results import Floats, Frames, Integers, Outcome, Owner, Repetition, Side

# Model-labelled from frames 0.2 to 0.3 s apart. A row a hand, with each of its holds as "contact-release".
MORE_HOLDS = Path(__file__).with_name("holds.csv")
SEEDS = range(1000, 1030)
FILMINGS = {
    "From afar": Filming(frame_rate=15, zoom=0.6, shrink=0.66),
    "With a turning head": Filming(frame_rate=15, shake=0.09, shake_hz=(0.15, 0.9)),
}
# Of each hand, in pace and length.
VARIATIONS = {"First person": 3, "Third person": 1, "Phantom": 0} | dict.fromkeys(FILMINGS, 1)
PACE = (0.6, 2.7)  # times as slow
CUT_AT_START, CUT_AT_END, LOST = 0.12, 0.23, 0.2  # shares of the variations. In the last, the hand is lost a while


@dataclass(frozen=True)
class Lesson:
    source: str
    group: str
    trail: Trail
    spans: list[Spans]
    holds: Floats  # (N, 2): contact and release, in rows of the trail


def lessons(bench: Bench) -> Iterator[Lesson]:
    for clip, side, owner, truth in _labelled_hands():
        group = "First person" if owner == Owner.WEARER else "Third person"
        yield from _varied(clip.parent.name, clip.stem, group, bench.observations(clip), side, truth)
        for number, (name, filming) in enumerate(FILMINGS.items() if owner == Owner.WEARER else ()):
            video = bench.video(f"{clip.stem}-filming{number}", partial(film, clip, filming))
            yield from _varied(clip.parent.name, video.stem, name, bench.observations(video), side, truth)
    for script in map(Script.random, SEEDS):
        seen = bench.observations(phantom.video(bench, script))
        truth = [each for each in Scene(script).performance.repetitions if each.outcome != Outcome.FAILED_GRASP]
        yield from _varied(f"seed {script.seed}", str(script.seed), "Phantom", seen, script.side, truth)


def _labelled_hands() -> Iterator[tuple[Path, Side, Owner, list[Repetition]]]:
    for clip in clips.clips_of("training") + clips.clips_of("validation"):
        for side in (Side.LEFT, Side.RIGHT):
            yield clip, side, Owner.WEARER, [each for each in clips.grasps_in(clip) if each.side == side]
    with MORE_HOLDS.open(newline="", encoding="utf-8") as file:
        for row in csv.DictReader(file):
            side, events = Side(row["side"]), (hold.split("-") for hold in row["holds_s"].split())
            truth = [Repetition(side, None, float(a or 0), float(b) if b else None, None) for a, b in events]
            yield clips.CLIPS / row["clip"], side, Owner(row["owner"]), truth


def _varied(
    source: str, name: str, group: str, seen: Observations, side: Side, truth: Sequence[Repetition]
) -> Iterator[Lesson]:
    rng = np.random.default_rng(crc32(f"{name} {side}".encode()))
    holds_s = np.reshape([(each.contact_s or 0, each.release_s or np.inf) for each in truth], (-1, 2))
    whole = _working_hand(seen) if group == "Third person" else _wearer_s_hand(seen, side)
    for number, (order, pace) in enumerate(_variations(seen.frames.time_s, holds_s, group, rng)):
        shown, hand = _replayed(seen, whole, order, pace)
        if number and rng.random() < LOST:
            from_lost_s = np.abs(shown.frames.time_s[hand.frame] - rng.choice(shown.frames.time_s))
            hand = hand[from_lost_s > rng.uniform(0.2, 0.5)]
        if len(hand) < 5:
            continue
        trail = trail_of(hand, shown.frames, (seen.width_px, seen.height_px))
        held = holds_s.ravel().searchsorted(seen.frames.time_s[order], "right") % 2 == 1
        rows = np.append(shown.frames.time_s * RATE_HZ, len(trail))
        holds = rows[np.flatnonzero(np.diff(held, prepend=False, append=False))].reshape(-1, 2)
        halts = find_halts(trail)
        snapshots = Film(shown)
        areas = Objects(snapshots, trail).areas(halts)
        readings = {
            "With worse readings": replace(trail, holding=_worse(trail.holding, rng), grip=_worse(trail.grip, rng))
        }
        if not number:
            blind = replace(trail, grip=trail.grip * np.nan, opening=trail.opening * np.nan, fingers=centres(trail.box))
            readings[group] = trail
            if group == "Phantom" or rng.random() < 0.5:
                readings["With no landmarks"] = blind
            if group == "Phantom" or rng.random() < 0.2:
                readings["With no sign of the fingers"] = replace(blind, holding=trail.holding * 0 + 0.5)
        for shown_as, each in readings.items():
            spans = list(possible_holds(each, read_cues(each, halts, areas, loads(snapshots, each))))
            yield Lesson(source, shown_as, each, spans, holds)


def _wearer_s_hand(seen: Observations, side: Side) -> Sightings:
    hands, evidence = follow(seen.sightings, seen.frames.time_s)
    return evidence[(hands.owner == Owner.WEARER) & (hands.side == side)]


def _working_hand(seen: Observations) -> Sightings:
    """Of someone who faces the camera, whose sides are often mistaken: the hand that moves the most."""
    worn = replace(seen, sightings=replace(seen.sightings, wearer=np.ones(len(seen.sightings))))
    hands = [_wearer_s_hand(worn, side) for side in (Side.LEFT, Side.RIGHT)]
    return max(hands, key=lambda hand: np.nansum(np.hypot(*steps(hand, seen.frames).T)))


def _variations(
    time_s: Floats, holds_s: Floats, group: str, rng: np.random.Generator
) -> Iterator[tuple[Integers, float]]:
    """Orders in which to play the frames, each with its pace. The first is the video as it is."""
    frames = np.arange(len(time_s))
    yield frames, 1.0
    for _ in range(VARIATIONS[group]):
        draw, cut = rng.random(), int(rng.integers(len(frames) // 2))
        yield frames[cut * (draw < CUT_AT_START) : len(frames) - cut * (draw > 1 - CUT_AT_END)], _pace(rng)
    # Most clips have one grasp. Run backwards from just after it, one shows a hand that lets go and takes hold again.
    for after_s, waits in ((rng.uniform(0.4, 0.9), 0), (rng.uniform(0.2, 0.5), rng.integers(3, 8))):
        if len(holds_s) and (turn := time_s.searchsorted(holds_s[0, 1] + after_s)) < len(frames):
            waiting = np.tile(turn - np.array([0, 1, 2, 3, 2, 1]), waits)
            yield np.hstack([frames[:turn], waiting, frames[turn::-1]]), 1.0 if group == "Phantom" else _pace(rng)


def _pace(rng: np.random.Generator) -> float:
    return float(np.exp(rng.uniform(*np.log(PACE))))


def _replayed(seen: Observations, hand: Sightings, order: Integers, pace: float) -> tuple[Observations, Sightings]:
    """With the frames in this order, in which each is next to the one before, forwards or backwards."""
    backwards, time_s = np.diff(order, prepend=order[0]) < 0, seen.frames.time_s[order]
    camera = seen.frames.camera[order + backwards]
    camera[backwards] = np.reshape([cv2.invertAffineTransform(each) for each in camera[backwards]], (-1, 2, 3))
    frames = Frames(np.abs(np.diff(time_s, prepend=time_s[0])).cumsum() * pace, camera)

    def rows_of(frame: Integers) -> tuple[Integers, Integers]:
        played = np.flatnonzero(np.isin(order, frame))
        return played, frame.searchsorted(order[played])

    played, rows = rows_of(seen.snapshots.frame)
    snapshots = replace(seen.snapshots[rows], frame=played)
    played, rows = rows_of(hand.frame)
    shift = np.where(backwards[played, None], -np.roll(hand.shift, -1, axis=0)[rows], hand.shift[rows])
    return replace(seen, frames=frames, snapshots=snapshots), replace(hand[rows], frame=played, shift=shift)


def _worse(chance: Floats, rng: np.random.Generator) -> Floats:
    """Flatter, shifted, and with an error that drifts over half a second."""
    drift = 2.5 * gaussian_filter1d(rng.normal(size=len(chance)), RATE_HZ / 3)
    return np.asarray(expit(logit(chance.clip(0.02, 0.98)) * rng.uniform(0.5, 1) + rng.normal(0, 0.6) + drift))
