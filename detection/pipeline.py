"""The analysis, top to bottom. `observe` alone reads pixels; `interpret` works on the arrays that it leaves."""

from collections.abc import Callable
from pathlib import Path

import numpy as np

from detection.hands.detect import WEIGHTS, Detector
from detection.hands.follow import follow
from detection.hands.landmarks import Landmarker
from detection.observations import Observations, Sightings
from detection.results import Analysis, Frames, Pixels
from detection.video import Piece, Reader, Writer


class Observer:
    """Looks at the pictures of one video in order, and keeps what it sees."""

    def __init__(self, size_px: tuple[int, int], weights: Path) -> None:
        self._size_px = size_px
        self._detector, self._landmarker = Detector(size_px, weights), Landmarker(size_px)
        self._frames: list[Frames] = []
        self._sightings: list[Sightings] = []

    def look(self, picture: Pixels, time_s: float) -> None:
        found = self._detector(picture)
        landmarks, world_landmarks = self._landmarker(picture, time_s, found)
        frame = np.full(len(found), len(self._frames))
        self._sightings.append(
            Sightings(frame=frame, landmarks=landmarks, world_landmarks=world_landmarks, **found.columns())
        )
        self._frames.append(Frames(np.array([time_s]), np.full((1, 2, 3), np.nan, np.float32)))

    def observations(self, duration_s: float) -> Observations:
        frames, sightings = Frames.join(self._frames), Sightings.join(self._sightings)
        return Observations(*self._size_px, duration_s, self._detector.name, frames, sightings)


def observe(
    piece: Piece, *, playback: Path, progress: Callable[[float], None] = lambda _: None, weights: Path = WEIGHTS
) -> Observations:
    """Decodes the piece once, for the playback copy and the networks. Decoding and encoding run on their own threads.

    `progress` is told the seconds done, and may raise to cancel.
    """
    with Reader(piece) as reader, Writer(playback) as writer:
        observer = Observer((reader.info.width_px, reader.info.height_px), weights)
        for frame in reader:
            writer.write(frame)
            observer.look(frame.rgb(), frame.time_s)
            progress(reader.duration_s)
    return observer.observations(reader.duration_s)


def observe_picture(picture: Pixels, *, weights: Path = WEIGHTS) -> Observations:
    """A still picture is a video of one frame."""
    observer = Observer((picture.shape[1], picture.shape[0]), weights)
    observer.look(picture, 0.0)
    return observer.observations(0.0)


def interpret(seen: Observations) -> Analysis:
    hands, _evidence = follow(seen.sightings, seen.frames.time_s)
    return Analysis(seen.width_px, seen.height_px, seen.duration_s, seen.model, seen.frames, hands, (), ())
