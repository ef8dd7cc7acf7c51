"""What happens in a synthetic exercise video, and how it is filmed."""

from dataclasses import dataclass
from enum import StrEnum
from typing import Self

import numpy as np

from detection.phantom.props import Kind
from detection.results import Side


class Mount(StrEnum):
    CHEST = "chest"
    HEAD = "head"


class OtherHand(StrEnum):
    ABSENT = "absent"
    RESTING = "resting"
    STEADYING = "steadying"  # presses a wooden board to the table


class Distractor(StrEnum):
    """Something between the repetitions that must not be counted as a completed one."""

    WAVE = "wave"
    FIST = "fist"  # opened and closed in the air
    EMPTY_REACH = "empty_reach"
    THERAPIST = "therapist"  # reaches across the table and moves the object
    DROP = "drop"
    FAILED_GRASP = "failed_grasp"


@dataclass(frozen=True)
class Script:
    exercise: Kind = Kind.BALL
    side: Side = Side.RIGHT
    mount: Mount = Mount.CHEST
    count: int = 5  # completed repetitions
    repetition_s: float = 2.5  # from the start of the reach to the release, before any pause
    variation: float = 0.1  # the most by which a repetition is quicker or slower than that, as a share
    rest_s: float = 0.8  # before, between and after the movements
    tremor_m: float = 0.0  # amplitude, at 4 to 7 Hz
    segments: int = 1  # submovements in a reach; 1 is perfectly smooth
    pause_s: float = 0.0  # a halt in mid-air: in the first repetition's carry, the second's reach, and so on
    opening: float = 1.0  # how far the hand opens beyond its grip, against a healthy hand
    sway_deg: float = 0.5  # amplitude; a head also turns after the hand, by a few times this
    other_hand: OtherHand = OtherHand.RESTING
    distractors: tuple[Distractor, ...] = ()  # each happens once, at a random place among the repetitions
    seed: int = 0  # picks the people, the object, the room, the light and the lens
    size_px: tuple[int, int] = (640, 360)
    frame_rate: float = 30.0

    def __post_init__(self) -> None:
        if self.side not in (Side.LEFT, Side.RIGHT):
            raise ValueError("The working hand must be left or right.")
        if min(self.repetition_s, self.rest_s, self.frame_rate, self.segments) <= 0 or not 0 <= self.variation < 1:
            raise ValueError("Times, the frame rate and segments must be above 0, and variation from 0 to under 1.")
        if any(side_px <= 0 or side_px % 2 for side_px in self.size_px):
            raise ValueError("H.264 needs an even width and height.")

    @classmethod
    def random(cls, seed: int) -> Self:
        """Any 16 seeds in a row cover every exercise, side and mount. Change fields with `dataclasses.replace`."""
        rng = np.random.default_rng(seed)
        mount = list(Mount)[seed // 8 % 2]
        repetition_s = rng.uniform(8, 20) if rng.random() < 0.12 else np.exp(rng.uniform(0, np.log(6)))
        return cls(
            exercise=list(Kind)[seed % 4],
            side=(Side.RIGHT, Side.LEFT)[seed // 4 % 2],
            mount=mount,
            count=int(rng.integers(2, 4 if repetition_s > 6 else 7)),
            repetition_s=float(repetition_s),
            rest_s=rng.uniform(0.4, 1.6),
            tremor_m=rng.uniform(0.001, 0.005) * (rng.random() < 0.35),
            segments=int(rng.integers(2, 5)) if repetition_s > 2 and rng.random() < 0.4 else 1,
            pause_s=rng.uniform(0.4, 2) * (rng.random() < 0.3),
            opening=rng.uniform(0.1, 0.4) if rng.random() < 0.25 else rng.uniform(0.7, 1),
            sway_deg=rng.uniform(0.2, 2.5 if mount == Mount.HEAD else 1.2),
            other_hand=OtherHand(str(rng.choice(list(OtherHand), p=[0.25, 0.5, 0.25]))),
            distractors=tuple(distractor for distractor in Distractor if rng.random() < 0.2),
            seed=seed,
        )
