"""Ranges of a file that workers can read apart from each other."""

from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path

from detection.video.clock import seconds, ticks
from detection.video.limits import MAX_DURATION_S, check_duration
from detection.video.orientation import Orientation
from detection.video.source import Source

MIN_LAST_PIECE_S = 0.25  # enough to hold a frame after thinning


@dataclass(frozen=True)
class Piece:
    """Runs from the first frame at or after `start_s` until the first at or after `end_s`, so neighbours tile."""

    path: Path
    start_s: float = 0
    end_s: float | None = None
    orientation: Orientation = Orientation.AS_RECORDED


def cut_into_pieces(path: Path, *, orientation: Orientation = Orientation.AS_RECORDED, length_s: float) -> list[Piece]:
    """Pieces of about `length_s` that begin at key frames. Decodes one picture a piece."""
    source = Source(path)
    last_s = _last_frame_s(source)
    check_duration(last_s)
    cuts_s = [0.0]
    with source.open() as decoder:
        for number in range(1, round(last_s / length_s)):
            key = next(decoder.pictures_near(ticks(number * length_s)), None)
            if key and cuts_s[-1] + length_s / 2 <= seconds(key.tick) <= last_s - MIN_LAST_PIECE_S:
                cuts_s.append(seconds(key.tick))
    return [Piece(path, start_s or 0, end_s, orientation) for start_s, end_s in pairwise([*cuts_s, None])]


def _last_frame_s(source: Source) -> float:
    """Found by looking, because the stated length may be missing or that of the sound."""
    with source.open() as decoder:
        target_s = source.info.duration_s or MAX_DURATION_S
        back_s = 1.0
        while True:
            packets = decoder.seek(ticks(max(0, target_s - back_s)))
            last = max((packet.pts or packet.dts or 0 for packet in packets), default=None)
            if last is not None or back_s >= target_s:
                return 0 if last is None else seconds(decoder.tick(last))
            back_s *= 4
