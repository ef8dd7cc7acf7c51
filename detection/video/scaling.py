"""From a decoded picture of any kind to one of the playback copy."""

import re

import cv2
from av import VideoFrame
from av.filter import Graph
from av.video.reformatter import ColorPrimaries, ColorRange, ColorTrc, VideoReformatter
from cv2.typing import MatLike

from detection.video.clock import TICK
from detection.video.frame import planes
from detection.video.orientation import Turn

SHORT_SIDE_PX = 540
PLANAR_YUV = re.compile(r"yuvj?4\d\dp(1[026]le)?")
BT709, UNSPECIFIED, BT601 = 1, 2, 6  # matrix numbers of H.273
BT601_ALIASES = (5, 6)
BT2020_ALIASES = (9, 10)
HDR_CURVES = (ColorTrc.SMPTE2084, ColorTrc.ARIB_STD_B67)
FULL_TO_LIMITED = [(219 / 255, 16.0), *[(224 / 255, 128 * 31 / 255)] * 2]  # gain and offset of Y, U and V
TO_BT709 = "out_color_matrix=bt709:out_primaries=bt709:out_transfer=bt709:out_range=tv:intent=perceptual"


def playback_size(width_px: int, height_px: int) -> tuple[int, int]:
    """Even, as 4:2:0 needs, and never enlarged."""
    scale = min(1, SHORT_SIDE_PX / min(width_px, height_px))
    return max(2, round(width_px * scale) // 2 * 2), max(2, round(height_px * scale) // 2 * 2)


class Scaler:
    """Shrinks first, so that all else works on few pixels. A picture's result never depends on its neighbours."""

    def __init__(self, width_px: int, height_px: int, turn: Turn) -> None:
        self._size = playback_size(width_px, height_px)
        self._turn = turn
        self._reformatter = VideoReformatter()
        self._tone_maps: dict[tuple[int, ...], Graph] = {}

    def __call__(self, picture: VideoFrame) -> VideoFrame:
        if not PLANAR_YUV.fullmatch(picture.format.name):
            picture = self._as_planar_yuv(picture)
        if picture.color_trc in HDR_CURVES or picture.colorspace in BT2020_ALIASES:
            small = self._tone_mapped(self._shrunk(picture, bits=10), picture)
            small.colorspace = BT709
        else:
            small = self._shrunk(picture, bits=8)
            small.colorspace = _matrix(picture)
        small.color_range = ColorRange.MPEG
        small.color_primaries, small.color_trc = ColorPrimaries.BT709, ColorTrc.BT709
        return small

    def _as_planar_yuv(self, picture: VideoFrame) -> VideoFrame:
        return self._reformatter.reformat(
            picture, format="yuv420p", dst_colorspace="ITU709", dst_color_range=ColorRange.MPEG, threads=1
        )

    def _shrunk(self, picture: VideoFrame, *, bits: int) -> VideoFrame:
        small = VideoFrame(*self._size, "yuv420p" if bits == 8 else "yuv420p10le")
        depth_gain = 2.0 ** (bits - picture.format.components[0].bits)
        for source, target, limited in zip(planes(picture), planes(small), FULL_TO_LIMITED, strict=True):
            # One field of an interlaced picture has no combing, and for 1080i is just the height wanted.
            field = source[::2] if picture.interlaced_frame else source
            pixels = self._turn.apply(_resize(field, *self._turn.size(target.shape[1], target.shape[0])))
            gain, offset = limited if picture.color_range == ColorRange.JPEG else (1, 0)
            if (gain := gain * depth_gain) != 1:
                depth = cv2.CV_8U if bits == 8 else cv2.CV_16U
                cv2.addWeighted(pixels, gain, pixels, 0, offset * 2 ** (bits - 8), target, depth)
            else:
                target[:] = pixels
        return small

    def _tone_mapped(self, small: VideoFrame, original: VideoFrame) -> VideoFrame:
        colours = original.colorspace, original.color_primaries, original.color_trc
        small.colorspace, small.color_primaries, small.color_trc = colours
        small.color_range = ColorRange.MPEG
        if (graph := self._tone_maps.get(colours)) is None:
            graph = self._tone_maps[colours] = Graph()
            graph.threads = 1
            graph.link_nodes(
                graph.add_buffer(small, time_base=TICK),
                graph.add("scale", f"{TO_BT709}:flags=bilinear"),
                graph.add("format", "yuv420p"),
                graph.add("buffersink"),
            ).configure()
        graph.vpush(small)
        return graph.vpull()


def _resize(pixels: MatLike, width_px: int, height_px: int) -> MatLike:
    """Halves while it can: that averages every pixel, so nothing aliases, and it is OpenCV's fastest case."""
    while pixels.shape[1] >= 2 * width_px and pixels.shape[0] >= 2 * height_px:
        pixels = cv2.resize(pixels, (pixels.shape[1] // 2, pixels.shape[0] // 2), interpolation=cv2.INTER_LINEAR)
    if pixels.shape == (height_px, width_px):
        return pixels
    return cv2.resize(pixels, (width_px, height_px), interpolation=cv2.INTER_LINEAR)


def _matrix(picture: VideoFrame) -> int:
    """The copy keeps its source's matrix and says which it is. Like players, take untagged small video for BT.601."""
    small_and_untagged = picture.colorspace == UNSPECIFIED and min(picture.width, picture.height) < 720
    return BT601 if picture.colorspace in BT601_ALIASES or small_and_untagged else BT709
