"""The analysis, top to bottom. `observe` alone reads pixels; `interpret` works on the arrays that it leaves."""

from collections.abc import Callable
from itertools import islice
from pathlib import Path

from detection.grasps.exercises import propose_exercises
from detection.grasps.repetitions import find_repetitions
from detection.hands.detect import WEIGHTS
from detection.hands.follow import follow
from detection.observations import Observations
from detection.observer import Observer
from detection.results import Analysis, Pixels
from detection.video import Piece, Reader, Writer


def observe(
    piece: Piece, *, playback: Path, progress: Callable[[float], None] = lambda _: None, weights: Path = WEIGHTS
) -> Observations:
    """Decodes the piece once, for the playback copy and the networks. Decoding and encoding run on their own threads.

    `progress` is told the seconds done, and may raise to cancel.
    """
    with Reader(piece) as reader, Writer(playback) as writer:
        observer = Observer((reader.info.width_px, reader.info.height_px), weights)
        stream = iter(reader)
        while frames := list(islice(stream, observer.batch_size)):
            for frame in frames:
                writer.write(frame)
            observer.watch(frames, reader.start_s)
            progress(reader.duration_s)
    return observer.observations(reader.duration_s)


def observe_picture(picture: Pixels, *, weights: Path = WEIGHTS) -> Observations:
    """A still picture is a video of one frame."""
    observer = Observer((picture.shape[1], picture.shape[0]), weights)
    observer.look(picture)
    return observer.observations(0.0)


def interpret(seen: Observations) -> Analysis:
    hands, evidence = follow(seen.sightings, seen.frames.time_s)
    repetitions = find_repetitions(seen, hands, evidence)
    exercises = propose_exercises(repetitions, seen.duration_s)
    return Analysis(
        seen.width_px, seen.height_px, seen.duration_s, seen.model, seen.frames, hands, repetitions, exercises
    )
