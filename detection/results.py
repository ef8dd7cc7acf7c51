"""What an analysis finds, and the file that it is kept in.

Times are seconds from the first shown frame. Positions are pixels of the upright, full-size picture.
In an array, NaN means "not known".
"""

import json
from collections.abc import Callable, Iterator, Mapping
from dataclasses import asdict, dataclass, fields
from enum import StrEnum
from typing import IO, Any, Self

import numpy as np
from numpy.typing import NDArray

from detection import spill

FORMAT = 1

type Floats = NDArray[np.floating[Any]]
type Integers = NDArray[np.integer[Any]]
type Flags = NDArray[np.bool_]
type Pixels = NDArray[np.uint8]


class Side(StrEnum):
    """The person's own side, not the picture's."""

    LEFT = "left"
    RIGHT = "right"
    UNKNOWN = "unknown"


class Owner(StrEnum):
    WEARER = "wearer"
    OTHER = "other"


class Outcome(StrEnum):
    COMPLETED = "completed"
    FAILED_GRASP = "failed_grasp"
    DROPPED = "dropped"
    ASSISTED = "assisted"
    NOT_ASSESSABLE = "not_assessable"


class GraspType(StrEnum):
    POWER = "power"
    PRECISION = "precision"
    INTERMEDIATE = "intermediate"
    NON_PREHENSILE = "non_prehensile"
    UNKNOWN = "unknown"


@dataclass(frozen=True)
class Table:
    """Arrays that share their first axis. Those of a long recording may be spilled to disk."""

    def columns(self) -> dict[str, NDArray[Any]]:
        return {field.name: getattr(self, field.name) for field in fields(self)}

    def __len__(self) -> int:
        return len(getattr(self, fields(self)[0].name))

    def __getitem__(self, rows: Flags | Integers | slice) -> Self:
        return type(self)(**spill.take(self.columns(), rows))

    def blocks(self) -> Iterator[Self]:
        return (self[block] for block in spill.blocks(len(self)))

    def by_blocks(self, read: Callable[[Self], NDArray[Any]]) -> NDArray[Any]:
        """`read(self)`, with only a few rows in memory at a time."""
        return np.concatenate([read(block) for block in self.blocks()])

    @classmethod
    def join(cls, tables: list[Self]) -> Self:
        return cls(**{f.name: np.concatenate([getattr(table, f.name) for table in tables]) for f in fields(cls)})

    def packed(self, prefix: str) -> dict[str, Any]:
        """The columns, named to share an `.npz` file with other tables."""
        return {f"{prefix}.{name}": column for name, column in self.columns().items()}

    @classmethod
    def unpack(cls, archive: Mapping[str, NDArray[Any]], prefix: str) -> Self:
        return cls(**{field.name: archive[f"{prefix}.{field.name}"] for field in fields(cls)})


@dataclass(frozen=True)
class Frames(Table):
    """A row an analysed frame."""

    time_s: Floats  # (F,), rising
    camera: Floats  # (F, 2, 3): the similarity that takes background points from the frame before to this one


@dataclass(frozen=True)
class Hands(Table):
    """A row a hand a frame, in frame order. The wearer has at most one left and one right hand in a frame."""

    frame: Integers  # (N,): the row in `Frames`
    track: Integers  # (N,)
    side: NDArray[np.str_]  # (N,) of `Side`
    owner: NDArray[np.str_]  # (N,) of `Owner`
    score: Floats  # (N,), 0 to 1
    box: Floats  # (N, 4): x1, y1, x2, y2 of the hand up to the wrist
    filled: Flags  # (N,): interpolated across a short gap, not seen
    shift: Floats  # (N, 2): how far the hand's own pixels moved since the frame before, which is steadier than its box
    landmarks: Floats  # (N, 21, 2), in MediaPipe's order
    world_landmarks: Floats  # (N, 21, 3): metres from the hand's centre, as the landmark model estimates them

    def of_wearer(self, side: Side) -> Self:
        return self[(self.owner == Owner.WEARER) & (self.side == side)]


@dataclass(frozen=True)
class Repetition:
    """Reach, contact, release and return. A time is None where the event lies outside the video."""

    side: Side
    start_s: float | None
    contact_s: float | None
    release_s: float | None
    end_s: float | None
    confidence: float = 1.0
    outcome: Outcome = Outcome.COMPLETED
    grasp_type: GraspType = GraspType.UNKNOWN

    @property
    def partial(self) -> bool:
        """Cut by the start or end of the video, so that its repetition time is not known."""
        return None in (self.start_s, self.contact_s, self.release_s)


@dataclass(frozen=True)
class Exercise:
    """A run of repetitions between two rests, and the hand that does them."""

    side: Side
    start_s: float
    end_s: float


@dataclass(frozen=True)
class Analysis:
    width_px: int
    height_px: int
    duration_s: float
    model: str  # name and version of the detector
    frames: Frames
    hands: Hands
    repetitions: tuple[Repetition, ...]
    exercises: tuple[Exercise, ...]

    def save(self, file: IO[bytes]) -> None:
        """Writes an `.npz` file: an array a column, and the rest as JSON."""
        facts = {
            "format": FORMAT,
            "width_px": self.width_px,
            "height_px": self.height_px,
            "duration_s": self.duration_s,
            "model": self.model,
            "repetitions": [asdict(repetition) for repetition in self.repetitions],
            "exercises": [asdict(exercise) for exercise in self.exercises],
        }
        tables = self.frames.packed("frames") | self.hands.packed("hands")
        spill.save(file, {"facts": np.array(json.dumps(facts))} | tables)

    @classmethod
    def load(cls, file: IO[bytes]) -> Self:
        with np.load(file) as archive:
            facts = json.loads(archive["facts"].item())
            if (found := facts.pop("format")) != FORMAT:
                raise ValueError(f"This result has format {found}, and this version reads format {FORMAT}.")
            return cls(
                repetitions=tuple(Repetition(**_with_enums(item)) for item in facts.pop("repetitions")),
                exercises=tuple(Exercise(**_with_enums(item)) for item in facts.pop("exercises")),
                frames=Frames.unpack(archive, "frames"),
                hands=Hands.unpack(archive, "hands"),
                **facts,
            )


def _with_enums(item: dict[str, Any]) -> dict[str, Any]:
    enums = {"side": Side, "outcome": Outcome, "grasp_type": GraspType}
    return {name: enums[name](value) if name in enums else value for name, value in item.items()}
