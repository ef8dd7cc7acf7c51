"""What `observe` reads from the pixels of one piece of video, and `interpret` turns into an analysis."""

import json
from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from typing import IO, Self

import numpy as np

from detection.hands.camera import motion
from detection.results import Flags, Floats, Frames, Integers, Pixels, Table
from detection.snapshots import Shelf, Snapshots
from detection.spill import Spool


@dataclass(frozen=True)
class Sightings(Table):
    """A row a box of the detector, in frame order, before any tracking. Weak boxes are kept for the tracker."""

    frame: Integers  # (N,): the row in `Frames`
    box: Floats  # (N, 4)
    score: Floats  # (N,): that this is a hand
    right: Floats  # (N,): that it is a right hand
    wearer: Floats  # (N,): that it is the wearer's
    holding: Floats  # (N,): that it grips an object
    shift: Floats  # (N, 2): how far the hand's own pixels moved since the frame before
    grip: Floats  # (N,): the landmark model's `holding`. This and the next are NaN where it was not run or saw no hand
    landmarks: Floats  # (N, 21, 2)
    world_landmarks: Floats  # (N, 21, 3)

    def posed(self) -> Flags:
        return self.by_blocks(lambda some: ~np.isnan(some.landmarks[:, 0, 0]))

    def without_poses(self) -> Self:
        """With no points, which are nine tenths of a row's size."""
        return replace(self, landmarks=self.landmarks[:, :0], world_landmarks=self.world_landmarks[:, :0])


@dataclass(frozen=True)
class Observations:
    """Times count from the start of the piece."""

    width_px: int
    height_px: int
    duration_s: float
    model: str
    frames: Frames
    sightings: Sightings
    snapshots: Snapshots = field(default_factory=lambda: Snapshots.of({}))
    ends: Pixels = field(default_factory=lambda: np.zeros((0, 0, 0), np.uint8))  # (2, H, W): first and last, in grey

    @classmethod
    def join(cls, pieces: Iterable[Self]) -> Self:
        """Puts pieces end to end on one timeline, as if they had been observed in one pass."""
        frames, sightings, snapshots, start_s, first_frame = [], Spool(), [], 0.0, 0
        shelf, earlier = Shelf(), None
        for given in pieces:
            earlier = piece = given._following(earlier) if earlier else given
            frames.append(replace(piece.frames, time_s=piece.frames.time_s + start_s))
            sightings.add(piece.sightings.columns() | {"frame": piece.sightings.frame + first_frame})
            snapshots.append(replace(piece.snapshots.on(shelf), frame=piece.snapshots.frame + first_frame))
            start_s += piece.duration_s
            first_frame += len(piece.frames)
        tables = Frames.join(frames), Sightings(**sightings.columns()), Snapshots.join(snapshots)
        return cls(piece.width_px, piece.height_px, start_s, piece.model, *tables)

    def _following(self, earlier: Self) -> Self:
        """With the motion into the first frame, which takes the last picture of the piece before."""
        if not (len(earlier.ends) and len(self.ends)):
            return self
        camera, shift, first = self.frames.camera.copy(), self.sightings.shift.copy(), self.sightings.frame == 0
        size_px = self.width_px, self.height_px
        camera[0], shift[first] = motion(earlier.ends[1], self.ends[0], self.sightings.box[first], size_px)
        return replace(self, frames=replace(self.frames, camera=camera), sightings=replace(self.sightings, shift=shift))

    def save(self, file: IO[bytes]) -> None:
        facts = json.dumps([self.width_px, self.height_px, self.duration_s, self.model])
        tables = self.frames.packed("frames") | self.sightings.packed("sightings") | self.snapshots.packed("snapshots")
        np.savez(file, facts=facts, ends=self.ends, **tables)

    @classmethod
    def load(cls, file: IO[bytes]) -> Self:
        with np.load(file) as archive:
            width_px, height_px, duration_s, model = json.loads(archive["facts"].item())
            frames, sightings = Frames.unpack(archive, "frames"), Sightings.unpack(archive, "sightings")
            snapshots = Snapshots.unpack(archive, "snapshots")
            return cls(width_px, height_px, duration_s, model, frames, sightings, snapshots, archive["ends"])
