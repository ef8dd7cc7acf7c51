"""One streaming pass over a piece of video."""

from collections.abc import Generator, Iterator
from contextlib import closing
from dataclasses import replace
from typing import Self

from detection.video.clock import TICKS_PER_S, seconds, ticks
from detection.video.errors import VideoError, spoken
from detection.video.frame import Frame
from detection.video.pieces import SEAM_S, Piece
from detection.video.scaling import Scaler
from detection.video.source import Source
from detection.video.threads import ReadAhead

TARGET_FRAME_RATE = 30


class Reader:
    """Iterate once, inside `with`. Frames are decoded and scaled a little ahead, on another thread."""

    def __init__(self, piece: Piece) -> None:
        self._piece = piece
        self._source = Source(piece.path)
        self.info = self._source.info
        self.start_s = piece.start_s  # where in the file the first frame lies, once it has been given
        self.duration_s = 0.0  # to the end of the latest frame given

    def __enter__(self) -> Self:
        self._frames = ReadAhead(self._read())
        return self

    def __exit__(self, *_: object) -> None:
        self._frames.close()

    def __iter__(self) -> Iterator[Frame]:
        for frame in self._frames:
            self.duration_s = seconds(ticks(frame.time_s + frame.duration_s))
            yield frame

    def _read(self) -> Generator[Frame]:
        """Each frame is held until the next one shows how long it lasts."""
        piece, slots = self._piece, Slots(self.info.frame_rate)
        scale = Scaler(self.info.width_px, self.info.height_px, self._source.turn.then(piece.orientation))
        next_slot = slots.first_from(ticks(piece.start_s))
        end_slot = None if piece.end_s is None else slots.first_from(ticks(piece.end_s))
        held, held_tick, first_tick, end_tick = None, 0, 0, 0
        span, seam_slot = 0, -1
        with closing(self._source.pictures(ticks(piece.start_s), rough=True)) as pictures:
            for decoded in pictures:
                end_tick = decoded.end_tick
                if decoded.picture.key_frame and decoded.tick // ticks(SEAM_S) > span:
                    span, seam_slot = decoded.tick // ticks(SEAM_S), slots.first_from(decoded.tick)
                if (slot := slots.of(decoded.tick)) < next_slot:
                    continue
                if end_slot is not None and slot >= end_slot:
                    end_tick = decoded.tick
                    break
                if held is None:
                    first_tick, self.start_s = decoded.tick, seconds(decoded.tick)
                else:
                    yield replace(held, duration_s=seconds(decoded.tick - held_tick))
                since_seam = 0 if held is None or next_slot <= seam_slot <= slot else held.since_seam + 1
                held = Frame(seconds(decoded.tick - first_tick), 0, scale(decoded.picture), since_seam)
                held_tick, next_slot = decoded.tick, slot + 1
        if held is None:
            raise VideoError(f"The video has no picture in the range that starts at {spoken(piece.start_s)}.")
        yield replace(held, duration_s=seconds(end_tick - held_tick))


class Slots:
    """Thinning keeps the first frame in each slot of a fixed grid, so every piece keeps those that one pass would."""

    def __init__(self, frame_rate: float) -> None:
        step = round(frame_rate / TARGET_FRAME_RATE)
        self._width = step * TICKS_PER_S / frame_rate if step > 1 else 1
        self._lead = self._width / step / 2 if step > 1 else 0  # edges lie between frames, safe from jitter

    def of(self, tick: int) -> int:
        return int((tick + self._lead) // self._width)

    def first_from(self, tick: int) -> int:
        """The first slot that holds nothing earlier than `tick`."""
        return self.of(tick - 1) + 1 if tick > 0 else 0
