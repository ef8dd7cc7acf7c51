"""One recording to two files, with every frame in exactly one of them.

Where it can, this copies the camera's own packets and encodes only the few frames next to the cut, which would
otherwise need pictures from the other side. Every key frame carries its own header, so the two kinds can be mixed.
"""

import re
from collections.abc import Callable, Iterator
from contextlib import closing
from datetime import timedelta
from itertools import chain, dropwhile, islice, takewhile
from pathlib import Path

import numpy as np
from av import Codec, Packet, VideoFrame
from av.bitstream import BitStreamFilterContext
from av.container import OutputContainer
from av.video.stream import VideoStream

from detection.video.clock import TICK, seconds, ticks
from detection.video.decoding import Decoded, Decoder
from detection.video.encoding import Encoder
from detection.video.errors import VideoError
from detection.video.files import create_mp4
from detection.video.source import Source

X264 = {"preset": "superfast", "crf": "17", "g": "30", "bf": "0", "x264-params": "repeat-headers=1"}
X265 = {"preset": "ultrafast", "crf": "17", "x265-params": "bframes=0:open-gop=0:repeat-headers=1:log-level=none"}
# The start of an IDR picture, after which nothing earlier is needed.
FRESH_START = {"h264": rb"\0\0\x01[\x25\x45\x65]", "hevc": rb"\0\0\x01[\x26\x28]\x01"}
MAX_REORDERED = 16  # frames, in both standards

type Packets = Iterator[Packet[VideoStream]]
type Progress = Callable[[float], None]


def split_file(path: Path, at_s: float, first: Path, second: Path, *, progress: Progress = lambda _: None) -> float:
    """Writes two MP4 files with no sound or location. Returns the time in `path` at which `second` begins.

    `progress` is told the seconds done, and may raise to cancel.
    """
    source = Source(path)
    with closing(source.pictures(ticks(at_s))) as pictures:
        cut = next((decoded for decoded in pictures if decoded.tick >= ticks(at_s)), None)
    if cut is None or cut.tick == 0:
        raise VideoError("The time to split at must lie inside the video.")
    with create_mp4(first, faststart=False) as before, create_mp4(second, faststart=False) as after:
        with source.open() as decoder:
            _write_before(source, decoder, cut, before, progress)
        with source.open() as decoder:
            _write_after(source, decoder, cut, after, progress)
    return seconds(cut.tick)


def _write_before(source: Source, decoder: Decoder, cut: Decoded, output: OutputContainer, progress: Progress) -> None:
    copying = _can_copy(source, decoder)
    encoder = _start(source, decoder, cut.picture, output, start_tick=0, copying=copying)
    next_tick = 0
    if copying:
        for packet in takewhile(lambda packet: _shown(packet) < cut.tick, _standalone(decoder, decoder.packets())):
            next_tick = max(next_tick, _shown(packet) + 1)
            progress(seconds(next_tick))
            _copy(packet, encoder, output, start_tick=0)
    _encode(source, encoder, next_tick, cut.tick, progress, start_tick=0)


def _write_after(source: Source, decoder: Decoder, cut: Decoded, output: OutputContainer, progress: Progress) -> None:
    opening, rest = _next_fresh_start(decoder, cut.tick) if _can_copy(source, decoder) else ([], iter(()))
    encoder = _start(source, decoder, cut.picture, output, start_tick=cut.tick, copying=bool(opening))
    copied_from = min(map(_shown, opening), default=None)
    if copied_from is not None:
        encoder.lead_ticks = copied_from - (opening[0].dts or 0)
    _encode(source, encoder, cut.tick, copied_from, progress, start_tick=cut.tick)
    for packet in chain(opening, rest):
        progress(seconds(_shown(packet)))
        _copy(packet, encoder, output, start_tick=cut.tick)


def _can_copy(source: Source, decoder: Decoder) -> bool:
    """Only MP4 and MOV give each packet both its times. Frames that an edit list hides must stay hidden."""
    return (
        decoder.container.format.name.startswith("mov")
        and decoder.stream.codec_context.name in FRESH_START
        and not source.lacks_bytes
        and not any(entry.is_discard for entry in decoder.stream.index_entries)
    )


def _next_fresh_start(decoder: Decoder, tick: int) -> tuple[list[Packet[VideoStream]], Packets]:
    """The first few packets from which all is shown at or after `tick`, and the rest. None with open groups only."""
    fresh = re.compile(FRESH_START[decoder.stream.codec_context.name])
    packets = _standalone(decoder, decoder.seek(tick))
    for packet in packets:
        if packet.is_keyframe and _shown(packet) >= tick and fresh.search(bytes(packet)):
            opening = [packet, *islice(packets, MAX_REORDERED)]
            if min(map(_shown, opening)) >= tick:
                return opening, packets
    return [], packets


def _standalone(decoder: Decoder, packets: Packets) -> Packets:
    """With a header at each key frame, and times in ticks."""
    add_headers = BitStreamFilterContext(f"{decoder.stream.codec_context.name}_mp4toannexb,dump_extra", decoder.stream)
    for original in packets:
        duration = ticks((original.duration or 0) * decoder.stream.time_base)
        for packet in add_headers.filter(original):
            packet.pts, packet.dts = decoder.tick(packet.pts or 0), decoder.tick(packet.dts or 0)
            packet.duration, packet.time_base = duration, TICK
            yield packet  # type: ignore[misc]


def _shown(packet: Packet[VideoStream]) -> int:
    return packet.pts or 0


def _start(
    source: Source, decoder: Decoder, like: VideoFrame, output: OutputContainer, *, start_tick: int, copying: bool
) -> Encoder:
    """A stream with the original's size, colours, flags and date."""
    if copying and decoder.stream.codec_context.name == "hevc":
        encoder = Encoder(output, "libx265", X265)
    else:
        encoder = Encoder(output, "libx264", {**X264, "flags": "+ildct"} if like.interlaced_frame else X264)
    if matrix := like.side_data.get("DISPLAYMATRIX"):
        encoder.stream.set_display_matrix(np.frombuffer(bytes(matrix), np.int32).tolist())
    encoder.stream.codec_context.sample_aspect_ratio = decoder.stream.sample_aspect_ratio or 1
    if recorded_at := source.info.recorded_at:
        output.metadata["creation_time"] = (recorded_at + timedelta(seconds=seconds(start_tick))).isoformat()
    known = {form.name for form in Codec(encoder.stream.codec_context.name, "w").video_formats or ()}
    fits = like.format.name in known and like.width % 2 == like.height % 2 == 0
    encoder.describe(like if fits else like.reformat(format="yuv444p"))
    return encoder


def _copy(packet: Packet[VideoStream], encoder: Encoder, output: OutputContainer, *, start_tick: int) -> None:
    packet.pts, packet.dts = _shown(packet) - start_tick, (packet.dts or 0) - start_tick
    packet.stream = encoder.stream
    output.mux(packet)


def _encode(
    source: Source, encoder: Encoder, from_tick: int, to_tick: int | None, progress: Progress, *, start_tick: int
) -> None:
    with closing(source.pictures(from_tick)) as pictures:
        for decoded in dropwhile(lambda decoded: decoded.tick < from_tick, pictures):
            if to_tick is not None and decoded.tick >= to_tick:
                break
            progress(seconds(decoded.tick))
            encoder.write(decoded.picture, decoded.tick - start_tick, decoded.end_tick - start_tick)
    encoder.flush()
