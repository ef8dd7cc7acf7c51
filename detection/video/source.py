"""An original file: what it says of itself, and its pictures, checked against that."""

import re
from collections.abc import Generator, Iterator, Mapping
from contextlib import contextmanager, suppress
from dataclasses import dataclass
from datetime import UTC, datetime
from itertools import chain, islice
from pathlib import Path

import av

from detection.video.clock import seconds, ticks
from detection.video.damage import clock_restarts, lacks_bytes
from detection.video.decoding import Decoded, Decoder
from detection.video.errors import VideoError, incomplete
from detection.video.files import STILL_PICTURE
from detection.video.limits import check_duration, check_resolution
from detection.video.orientation import Turn

PHOTO_BRANDS = ("heic", "heix", "mif1", "avif")
RATE_SAMPLE_FRAMES = 60
USUAL_FRAME_RATE = 30.0
MAX_LOST_S = 0.5  # a glitch up to this long is left as a gap in the timeline
MAX_INDEX_SHARE, MAX_INDEX_BYTES = 0.03, 8192  # a healthy file has no more than these two after its last packet
GLUED = "The file is several recordings joined together, and its clock starts again. Use the separate files."


@dataclass(frozen=True)
class VideoInfo:
    width_px: int  # upright, in square pixels
    height_px: int
    duration_s: float | None  # as the file states it
    frame_rate: float  # on average, before any thinning
    recorded_at: datetime | None  # by the camera's clock, which may be wrong


def probe(path: Path) -> VideoInfo:
    """Reads the headers and one picture."""
    return Source(path).info


class Source:
    def __init__(self, path: Path) -> None:
        self.path = path
        with Decoder(path) as decoder:
            stream, metadata = decoder.stream, decoder.container.metadata
            if metadata.get("major_brand") in PHOTO_BRANDS:
                raise VideoError(STILL_PICTURE)
            if (first := next(decoder.pictures(), None)) is None:
                raise VideoError("The file is cut short or damaged: not one picture could be read.")
            self._origin = decoder.stamp(first.picture) or 0
            self.lacks_bytes = lacks_bytes(path, stream)
            self.turn = Turn.flagged_in(first.picture)
            width_px = max(1, round(first.picture.width * float(stream.sample_aspect_ratio or 1)))
            check_resolution(width_px, first.picture.height)
            duration_s = _stated_duration_s(decoder, seconds(first.tick))
            check_duration(duration_s or 0)
            size = self.turn.size(width_px, first.picture.height)
            self.info = VideoInfo(*size, duration_s, _frame_rate(decoder), _recorded_at(metadata))
            if decoder.container.format.name == "mpegts" and clock_restarts(decoder.container, stream):
                raise VideoError(GLUED)

    def open(self, *, threaded: bool = False, rough: bool = False) -> Decoder:
        """A decoder whose ticks count from the first shown frame."""
        return Decoder(self.path, origin=self._origin, frame_rate=self.info.frame_rate, threaded=threaded, rough=rough)

    def pictures(self, start_tick: int = 0, *, rough: bool = False) -> Generator[Decoded]:
        """From a key frame at or before `start_tick` to the end, in rising time. Raises where the file fails."""
        with self._decoding_from(start_tick, rough) as (decoder, pictures):
            tick, end_tick, failures = -1, None, 0
            for decoded in pictures:
                if end_tick is not None and decoder.failures > failures and decoded.tick > end_tick:
                    self._check_loss(end_tick, decoded.tick)
                    failures = decoder.failures
                if decoded.tick < tick - ticks(MAX_LOST_S):
                    raise VideoError(GLUED)
                if decoded.tick > tick:  # a browser's recorder repeats timestamps
                    check_duration(seconds(decoded.tick))
                    tick, end_tick = decoded.tick, decoded.end_tick
                    yield decoded
            self._check_end(decoder, end_tick or 0, failed=decoder.failures > failures)

    @contextmanager
    def _decoding_from(self, tick: int, rough: bool) -> Iterator[tuple[Decoder, Iterator[Decoded]]]:
        """A seek can land late, so it is checked against the picture that comes out, and tried further back."""
        back = 0
        while back < tick:
            with self.open(threaded=True, rough=rough) as decoder:
                pictures = decoder.pictures_near(tick - back)
                if (first := next(pictures, None)) and first.tick <= tick:
                    yield decoder, chain([first], pictures)
                    return
            back = 4 * back or ticks(0.5)
        with self.open(threaded=True, rough=rough) as decoder:
            yield decoder, decoder.pictures()

    def _check_loss(self, from_tick: int, to_tick: int) -> None:
        if seconds(to_tick - from_tick) > MAX_LOST_S:
            raise incomplete("damaged", seconds(from_tick), self.info.duration_s)

    def _check_end(self, decoder: Decoder, end_tick: int, *, failed: bool) -> None:
        if self.lacks_bytes:
            raise incomplete("cut short", seconds(end_tick), self.info.duration_s)
        size = self.path.stat().st_size
        if failed or size - decoder.bytes_reached > size * MAX_INDEX_SHARE + MAX_INDEX_BYTES:
            self._check_loss(end_tick, ticks(self.info.duration_s or 0))


def _stated_duration_s(decoder: Decoder, first_s: float) -> float | None:
    """Of the video stream where the file gives that, since the sound may be longer."""
    container, stream = decoder.container, decoder.stream
    if container.format.name == "avi":  # FFmpeg shortens `duration` to suit a cut file
        return float(stream.frames * stream.time_base) or None
    if container.duration_estimation_method == "bitrate":
        return None
    if stream.duration:
        return float(stream.duration * stream.time_base)
    if tag := re.fullmatch(r"(\d+):(\d+):(\d+\.?\d*)", stream.metadata.get("DURATION", "")):
        end_s = int(tag[1]) * 3600 + int(tag[2]) * 60 + float(tag[3])
    else:
        end_s = (container.duration or 0) / av.time_base
    return end_s - first_s if end_s > first_s else None


def _frame_rate(decoder: Decoder) -> float:
    """Only MP4 and MOV count their frames. The rate that others state can be that of their clock."""
    stream = decoder.stream
    if decoder.container.format.name.startswith("mov") and stream.average_rate:
        return float(stream.average_rate)
    packets = islice(decoder.packets(), RATE_SAMPLE_FRAMES)
    stamps = sorted({packet.dts for packet in packets if packet.dts is not None})
    if len(stamps) < 2:
        return USUAL_FRAME_RATE
    measured = float((len(stamps) - 1) / ((stamps[-1] - stamps[0]) * stream.time_base))
    stated = float(stream.guessed_rate or 0)
    return stated if abs(stated - measured) < 0.05 * measured else measured


def _recorded_at(metadata: Mapping[str, str]) -> datetime | None:
    for key in ("com.apple.quicktime.creationdate", "creation_time"):  # the first has the time zone
        with suppress(KeyError, ValueError):
            moment = datetime.fromisoformat(metadata[key])
            return moment if moment.tzinfo else moment.replace(tzinfo=UTC)
    return None
