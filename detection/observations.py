"""What `observe` reads from the pixels of one piece of video, and `interpret` turns into an analysis."""

import json
from collections.abc import Sequence
from dataclasses import dataclass, replace
from typing import IO, Self

import numpy as np

from detection.results import Floats, Frames, Integers, Table


@dataclass(frozen=True)
class Sightings(Table):
    """A row a box of the detector, in frame order, before any tracking. Weak boxes are kept for the tracker."""

    frame: Integers  # (N,): the row in `Frames`
    box: Floats  # (N, 4)
    score: Floats  # (N,): that this is a hand
    right: Floats  # (N,): that it is a right hand
    wearer: Floats  # (N,): that it is the wearer's
    holding: Floats  # (N,): that it grips an object
    landmarks: Floats  # (N, 21, 2), NaN where the landmark model was not run or saw no hand
    world_landmarks: Floats  # (N, 21, 3)


@dataclass(frozen=True)
class Observations:
    """Times count from the start of the piece."""

    width_px: int
    height_px: int
    duration_s: float
    model: str
    frames: Frames
    sightings: Sightings

    @classmethod
    def join(cls, pieces: Sequence[Self]) -> Self:
        """Puts pieces end to end on one timeline."""
        frames, sightings, start_s, first_frame = [], [], 0.0, 0
        for piece in pieces:
            frames.append(replace(piece.frames, time_s=piece.frames.time_s + start_s))
            sightings.append(replace(piece.sightings, frame=piece.sightings.frame + first_frame))
            start_s += piece.duration_s
            first_frame += len(piece.frames)
        return replace(pieces[0], duration_s=start_s, frames=Frames.join(frames), sightings=Sightings.join(sightings))

    def save(self, file: IO[bytes]) -> None:
        facts = json.dumps([self.width_px, self.height_px, self.duration_s, self.model])
        np.savez(file, facts=facts, **self.frames.packed("frames"), **self.sightings.packed("sightings"))

    @classmethod
    def load(cls, file: IO[bytes]) -> Self:
        with np.load(file) as archive:
            width_px, height_px, duration_s, model = json.loads(archive["facts"].item())
            frames, sightings = Frames.unpack(archive, "frames"), Sightings.unpack(archive, "sightings")
            return cls(width_px, height_px, duration_s, model, frames, sightings)
