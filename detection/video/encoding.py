"""Pictures to packets, on exact times and in the order shown."""

from collections.abc import Mapping
from typing import Literal

from av import VideoFrame
from av.container import OutputContainer
from av.video.frame import PictureType

from detection.video.clock import TICK

NOMINAL_RATE = 30  # only for the header, which must be the same in every part


class Encoder:
    def __init__(
        self, output: OutputContainer, codec: Literal["libx264", "libx265"], options: Mapping[str, str]
    ) -> None:
        self._output = output
        self._durations: dict[int | None, int] = {}
        self.stream = output.add_stream(codec, NOMINAL_RATE, dict(options))
        self.stream.time_base = self.stream.codec_context.time_base = TICK
        self.lead_ticks = 0  # how long before it is shown a picture is decoded

    def describe(self, picture: VideoFrame) -> None:
        """Gives the stream a picture's size and colours. If this is not called, the first picture written does."""
        codec = self.stream.codec_context
        codec.width, codec.height, codec.pix_fmt = picture.width, picture.height, picture.format.name
        codec.colorspace, codec.color_range = picture.colorspace, picture.color_range
        codec.color_primaries, codec.color_trc = picture.color_primaries, picture.color_trc
        self._output.start_encoding()

    def write(self, picture: VideoFrame, start_tick: int, end_tick: int) -> None:
        if not self.stream.codec_context.is_open:
            self.describe(picture)
        picture.pts, picture.time_base, picture.pict_type = start_tick, TICK, PictureType.NONE
        self._durations[start_tick] = end_tick - start_tick
        self._encode(picture)

    def flush(self) -> None:
        self._encode(None)

    def _encode(self, picture: VideoFrame | None) -> None:
        for packet in self.stream.encode(picture):
            packet.duration = self._durations.pop(packet.pts)  # the last one sets the file's length
            packet.dts = (packet.pts or 0) - self.lead_ticks
            self._output.mux(packet)
