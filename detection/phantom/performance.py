"""Acts a script out: where every arm and object is in each frame, and when each event happens."""

from collections.abc import Callable
from functools import partial

import numpy as np

from detection.phantom.actor import LIFT, REST, Actor
from detection.phantom.arm import Arm, Posture, handedness, torso
from detection.phantom.paint import Paint, wood
from detection.phantom.paths import Path, Timing, wobble
from detection.phantom.props import Kind, Prop
from detection.phantom.raster import Body
from detection.phantom.script import Distractor, OtherHand, Script
from detection.phantom.skeleton import FIST, FLAT, OPEN
from detection.phantom.solids import Prism
from detection.phantom.space import UP, Z, moved, shift, turn
from detection.results import Floats, Outcome, Owner, Repetition

SPOTS_M = np.array([(0.09, 0.43), (-0.06, 0.39)])  # for a right hand: the object goes from one to the other
ACROSS_THE_TABLE = shift((0, 0.86, 0)) @ turn(Z, 180)
REACH_SHARE = 0.4  # of a repetition; the rest is the hold
RETURN_SHARE = 0.35
THERAPIST_S = 1.8
FALL_S = 0.15
BOARD_HALF_SIZE_M = np.array([0.065, 0.09, 0.008])


class Performance:
    def __init__(self, rng: np.random.Generator, script: Script) -> None:
        self._rng, self._script = rng, script
        self._prop = Prop.random(rng, Kind(script.exercise))
        spots = np.column_stack([SPOTS_M + rng.normal(0, 0.01, (2, 2)), [self._prop.half_height_m] * 2])
        self._spots = moved(handedness(script.side), spots)
        self._cast()
        # The centre of the object, and its yaw.
        self._object = Path([*self._spots[0], self._patient.yaw_at(self._spots[0])])
        self.repetitions: list[Repetition] = []
        self._now_s = script.rest_s
        self._act()
        self.time_s = np.arange(np.ceil(self._now_s * script.frame_rate)) / script.frame_rate
        self._sample()

    @property
    def wrist(self) -> Floats:
        """(F, 3): the working wrist in the world, without its tremor."""
        return self._patient.in_world(self._patient.stance.at(self.time_s)[:, :3])

    def postures(self, frame: int) -> list[Posture]:
        """The working arm first, and the same arms in every frame."""
        return [
            actor.posture(self.time_s[frame], stances[frame], poses[frame])
            for actor, stances, poses in zip(self._actors, self._stances, self._poses, strict=True)
        ]

    def things(self, frame: int) -> list[Body]:
        place = self._places[frame]
        return [self._prop.body(shift(place[:3]) @ turn(Z, place[3])), *self._furniture]

    def _cast(self) -> None:
        rng, script = self._rng, self._script
        arms = Arm.pair(rng, Owner.WEARER)
        self._patient = Actor(rng, arms.pop(script.side), self._prop, np.eye(4))
        self._actors, self._furniture = [self._patient], []
        (other,) = arms.values()
        if script.other_hand == OtherHand.RESTING:
            self._actors.append(Actor(rng, other, self._prop, np.eye(4)))
        if script.other_hand == OtherHand.STEADYING:
            steadier = Actor(rng, other, self._prop, np.eye(4), rest=REST + np.array([0.01, 0, 0.01, -8, -12, -10]))
            steadier.pose = Path(FLAT + (steadier.relaxed - FLAT) * 0.25)
            self._actors.append(steadier)
            board, sheet = handedness(other.side) @ shift((0.19, 0.31, BOARD_HALF_SIZE_M[2])), wood(rng)
            self._furniture.append(
                Body([Prism(board, BOARD_HALF_SIZE_M, False, np.linalg.inv(board))], Paint(sheet, sheet))
            )
        if Distractor.THERAPIST in script.distractors:
            visitor = [
                Actor(rng, arm, self._prop, ACROSS_THE_TABLE) for arm in Arm.pair(rng, Owner.OTHER, gloves=0.2).values()
            ]
            self._therapist = visitor[rng.integers(2)]
            self._actors += visitor
            self._furniture += torso(self._therapist.arm, ACROSS_THE_TABLE @ shift((0, -0.09, 0.3)), height_m=0.3)

    def _act(self) -> None:
        scenes: dict[Distractor, Callable[[], None]] = {
            Distractor.WAVE: self._wave,
            Distractor.FIST: self._make_fists,
            Distractor.EMPTY_REACH: self._reach_for_nothing,
            Distractor.THERAPIST: self._let_therapist_move,
            Distractor.DROP: partial(self._repeat, Outcome.DROPPED),
            Distractor.FAILED_GRASP: partial(self._repeat, Outcome.FAILED_GRASP),
        }
        order: list[Callable[[], None]] = [self._repeat] * self._script.count
        for distractor in self._script.distractors:
            order.insert(self._rng.integers(len(order) + 1), scenes[distractor])
        for scene in order:
            scene()
            self._now_s += self._script.rest_s

    def _sample(self) -> None:
        self._stances = [actor.stance.at(self.time_s) for actor in self._actors]
        self._poses = [actor.pose.at(self.time_s) for actor in self._actors]
        self._places = self._object.at(self.time_s)
        for stances in self._stances[1:]:  # no living hand is quite still
            stances += wobble(self._rng, self.time_s, (0.05, 0.3), 6) * (0.0012, 0.0012, 0, 0.8, 0.4, 1)
        hz = self._rng.uniform(4.3, 6.7)
        tremor = wobble(self._rng, self.time_s, (hz - 0.3, hz + 0.3), 3) * self._script.tremor_m
        self._stances[0][:, :3] += tremor
        for contact_s, release_s in self._patient.holds_s:
            held = slice(*np.searchsorted(self.time_s, (contact_s, release_s)))
            aloft = np.clip((self._places[held, 2:3] - self._prop.half_height_m) / 0.01, 0, 1)
            self._places[held, :3] += self._patient.in_world(tremor[held]) * aloft

    def _next(self, moving_s: float, segments: int = 1, pause_s: float = 0) -> Timing:
        timing = Timing(self._now_s, moving_s, segments, pause_s)
        self._now_s = timing.end_s
        return timing

    def _free_spot(self) -> Floats:
        return np.asarray(self._spots[np.linalg.norm(self._spots - self._object.last[:3], axis=1).argmax()])

    def _repeat(self, outcome: Outcome = Outcome.COMPLETED) -> None:
        script, actor, start_s = self._script, self._patient, self._now_s
        length_s = script.repetition_s * (1 + script.variation * self._rng.uniform(-1, 1))
        carry_pause_s, reach_pause_s = np.roll((script.pause_s, 0), len(self.repetitions)).tolist()
        reach = self._next(REACH_SHARE * length_s, script.segments, reach_pause_s)
        self._reach(actor, reach, self._object.last[:3], script.opening)
        hold_s = (1 - REACH_SHARE) * length_s
        if outcome == Outcome.FAILED_GRASP:
            self._fumble(hold_s)
        else:
            self._carry(actor, hold_s, carry_pause_s, drop=outcome == Outcome.DROPPED)
        release_s = self._now_s
        self._withdraw(actor, RETURN_SHARE * length_s, script.opening)
        self.repetitions.append(Repetition(script.side, start_s, reach.end_s, release_s, self._now_s, outcome=outcome))

    def _reach(self, actor: Actor, timing: Timing, centre: Floats, opening: float) -> None:
        """The hand opens on the way, and has closed as it arrives."""
        closing_s = min(0.35 * timing.moving_s, 0.8)
        actor.travel(timing, actor.stance_at(centre))
        actor.pose.move(Timing(timing.start_s, 0.65 * timing.moving_s), actor.opened(opening))
        actor.pose.move(Timing(timing.end_s - closing_s, closing_s), actor.grip)

    def _carry(self, actor: Actor, hold_s: float, pause_s: float = 0, *, drop: bool = False) -> None:
        contact_s, settling_s = self._now_s, min(0.08 * hold_s, 0.3)
        here, there, height_m = self._object.last[:3], self._free_spot(), self._rng.uniform(0.035, 0.075)
        if drop:
            there, height_m = (here + there) / 2 + UP * 0.08, 0.02
        self._next(settling_s)
        carry = self._next(hold_s - settling_s * (1 if drop else 2), pause_s=pause_s)
        actor.stance.move(carry, actor.stance_at(there), arc=LIFT * height_m)
        yaw = self._object.last[3] + (actor.yaw_at(there) - actor.yaw_at(here) + 180) % 360 - 180
        self._object.move(carry, [*there, yaw], arc=LIFT[:4] * height_m)
        if drop:
            self._object.move(Timing(self._now_s, FALL_S), [*there[:2], self._prop.half_height_m, yaw])
        else:
            self._next(settling_s)
        actor.holds_s.append((contact_s, self._now_s))

    def _fumble(self, length_s: float) -> None:
        """The fingers slip off twice, and only nudge the object."""
        actor = self._patient
        for _ in range(2):
            slip, retry = self._next(length_s / 4), self._next(length_s / 4)
            self._object.move(slip, self._object.last + np.append(self._rng.normal(0, 0.003, 2), (0, 4)))
            actor.stance.move(slip, actor.stance.last + LIFT * 0.02)
            actor.pose.move(slip, actor.opened(self._script.opening / 2))
            actor.stance.move(retry, actor.stance_at(self._object.last[:3]))
            actor.pose.move(retry, actor.grip)

    def _withdraw(self, actor: Actor, length_s: float, opening: float) -> None:
        back, opening_s = self._next(length_s), min(0.35 * length_s, 0.6)
        actor.travel(back, actor.rest)
        actor.pose.move(Timing(back.start_s, opening_s), actor.opened(0.8 * opening))
        actor.pose.move(Timing(back.start_s + length_s / 2, length_s / 2), actor.relaxed)

    def _let_therapist_move(self) -> None:
        self._reach(self._therapist, self._next(REACH_SHARE * THERAPIST_S), self._object.last[:3], 1)
        self._carry(self._therapist, (1 - REACH_SHARE) * THERAPIST_S)
        self._withdraw(self._therapist, RETURN_SHARE * THERAPIST_S, 1)

    def _reach_for_nothing(self) -> None:
        script, away = self._script, self._free_spot() - self._object.last[:3]
        reach = self._next(REACH_SHARE * script.repetition_s, script.segments)
        self._reach(self._patient, reach, self._free_spot() + 0.2 * away, script.opening)
        self._next(0.2 * script.repetition_s)
        self._withdraw(self._patient, RETURN_SHARE * script.repetition_s, script.opening)

    def _wave(self) -> None:
        raised = self._patient.rest + np.array([-0.05, 0.06, 0.09, -15, 30, 0])
        swing = np.array([-0.03, 0, 0, 22, 0, 0])
        self._gesture([(raised + swing * way, FLAT) for way in (1, -1, 1, -1, 1)], beat_s=0.35)

    def _make_fists(self) -> None:
        raised = self._patient.rest + np.array([-0.04, 0.04, 0.05, 0, 0, 35])
        self._gesture([(raised, pose) for pose in (OPEN, FIST, OPEN, FIST, OPEN)], beat_s=0.55)

    def _gesture(self, beats: list[tuple[Floats, Floats]], beat_s: float) -> None:
        actor = self._patient
        for number, (stance, pose) in enumerate([*beats, (actor.rest, actor.relaxed)]):
            timing = self._next(0.7 if number in (0, len(beats)) else beat_s)
            actor.stance.move(timing, stance)
            actor.pose.move(timing, pose)
