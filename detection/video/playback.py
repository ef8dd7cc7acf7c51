"""The H.264 copy that browsers play. It has the reader's frames and times, and nothing else of the original."""

from collections.abc import Sequence
from contextlib import ExitStack, closing
from pathlib import Path
from types import TracebackType
from typing import Self

from detection.video.clock import TICK, ticks
from detection.video.encoding import Encoder
from detection.video.errors import VideoError
from detection.video.files import create_mp4, open_input
from detection.video.frame import Frame
from detection.video.pieces import Piece
from detection.video.reader import Reader
from detection.video.threads import DEPTH, Lane

X264 = {
    "preset": "ultrafast",
    "threads": "1",
    "crf": "27",
    "maxrate": "3M",  # at most 23 MB a minute, however much the camera shakes
    "bufsize": "6M",
    "g": "30",  # a key frame each second keeps seeking and stepping back quick
    "x264-params": "stitchable=1",  # every part gets the same header
}


class Writer:
    """Encodes on a thread of its own. After an exception inside `with`, there is no file."""

    def __init__(self, path: Path) -> None:
        self._path = path

    def __enter__(self) -> Self:
        with ExitStack() as stack:
            self._encoder = Encoder(stack.enter_context(create_mp4(self._path)), "libx264", X264)
            self._lane = stack.enter_context(closing(Lane[None]("video-writer")))
            stack.push(self._finish)
            self._stack = stack.pop_all()
        return self

    def __exit__(
        self, kind: type[BaseException] | None, error: BaseException | None, traceback: TracebackType | None
    ) -> None:
        self._stack.__exit__(kind, error, traceback)

    def write(self, frame: Frame) -> None:
        if len(self._lane) >= DEPTH:
            self._lane.take()
        start, end = ticks(frame.time_s), ticks(frame.time_s + frame.duration_s)
        self._lane.add(lambda: self._encoder.write(frame.picture, start, end))

    def _finish(self, kind: type[BaseException] | None, *_: object) -> None:
        if kind is None:
            self._lane.add(self._encoder.flush)
            while self._lane:
                self._lane.take()


def write_playback(piece: Piece, path: Path) -> None:
    with Reader(piece) as reader, Writer(path) as writer:
        for frame in reader:
            writer.write(frame)


def join_playback(parts: Sequence[Path], path: Path) -> None:
    """Puts copies end to end with no re-encoding, on the timeline of `Observations.join`."""
    with create_mp4(path) as output:
        joined, end_tick = None, 0
        for part in parts:
            with open_input(part) as container:
                stream = container.streams.video[0]
                if joined is None:
                    joined, header = output.add_stream_from_template(stream), stream.codec_context.extradata
                    joined.time_base = TICK
                elif stream.codec_context.extradata != header:
                    raise VideoError("The files differ in picture size or colours, so they are not one recording.")
                start_tick = end_tick
                for packet in container.demux(stream):
                    if packet.pts is not None:
                        packet.pts = packet.dts = start_tick + packet.pts
                        end_tick = packet.pts + (packet.duration or 0)
                        packet.stream = joined
                        output.mux(packet)
