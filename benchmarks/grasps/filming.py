"""A clip as another camera would have filmed it."""

from dataclasses import dataclass
from pathlib import Path

import cv2
import numpy as np

from detection.phantom.paths import wobble
from detection.results import Floats, Pixels
from detection.video import Frame, Piece, Reader, Writer
from detection.video.frame import from_rgb


@dataclass(frozen=True)
class Filming:
    times: int = 1  # that the clip is played
    frame_rate: float = 30
    slowing: float = 1
    dropped: float = 0  # the share of the frames, picked at random
    shake: float = 0  # amplitude, as a share of the picture's height and in radians
    shake_hz: tuple[float, float] = (0.5, 5)
    zoom: float = 1  # about the middle of the lower edge, where the arms come in
    shrink: float = 1  # of the picture's width and height


def film(clip: Path, filming: Filming, path: Path) -> None:
    with Reader(Piece(clip)) as reader:
        frames = list(reader)
    rng = np.random.default_rng(len(frames))
    time_s = np.arange(0, filming.times * reader.duration_s * filming.slowing, 1 / filming.frame_rate)
    time_s = time_s[(rng.random(len(time_s)) >= filming.dropped) | (time_s == 0)]
    in_clip_s = time_s / filming.slowing % reader.duration_s
    shown = np.searchsorted([frame.time_s for frame in frames], in_clip_s, "right") - 1
    shakes = wobble(rng, time_s, filming.shake_hz, 3) * filming.shake
    lengths_s = np.append(np.diff(time_s), 1 / filming.frame_rate)
    with Writer(path) as writer:
        for at_s, length_s, index, shake in zip(time_s, lengths_s, shown, shakes, strict=True):
            writer.write(Frame(at_s, length_s, from_rgb(_seen(frames[index].rgb(), filming, shake))))


def _seen(picture: Pixels, filming: Filming, shake: Floats) -> Pixels:
    height, width = picture.shape[:2]
    move = cv2.getRotationMatrix2D((width / 2, height), np.degrees(shake[2]), filming.zoom)
    move[:, 2] += shake[:2] * height
    moved = cv2.warpAffine(picture, move, (width, height), borderMode=cv2.BORDER_REPLICATE)
    size_px = [2 * round(side * filming.shrink / 2) for side in (width, height)]
    return np.asarray(cv2.resize(moved, size_px, interpolation=cv2.INTER_AREA), np.uint8)
