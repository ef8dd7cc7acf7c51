"""One real lift of a tumbler, joined to itself five times, then filmed in other ways."""

from collections import Counter
from dataclasses import dataclass
from functools import partial
from pathlib import Path

import cv2
import numpy as np

from benchmarks.grasps.bench import Bench
from benchmarks.places import FOOTAGE
from detection.phantom.paths import wobble
from detection.results import Floats, Pixels
from detection.video import Frame, Orientation, Piece, Reader, Writer
from detection.video.frame import from_rgb

CLIP = FOOTAGE / "clips" / "dwm" / "lift_tumbler.mp4"
TIMES = 5
SHAKE_HZ = (0.5, 5)


@dataclass(frozen=True)
class Filming:
    frame_rate: float = 30
    slowing: float = 1
    dropped: float = 0  # the share of the frames, picked at random
    shake: float = 0  # amplitude, as a share of the picture's height and in radians
    orientation: Orientation = Orientation.AS_RECORDED


FILMINGS = {
    "As it is": Filming(),
    "Mirrored": Filming(orientation=Orientation.MIRRORED),
    "Slowed three times": Filming(slowing=3),
    "25 fps": Filming(frame_rate=25),
    "60 fps": Filming(frame_rate=60),
    "Variable rate": Filming(dropped=0.4),
    "Camera shake": Filming(shake=0.02),
}


def count(bench: Bench) -> None:
    print("| Five lifts | Found |\n| --- | --- |")
    for number, (name, filming) in enumerate(FILMINGS.items()):
        analysis = bench.analysis(bench.video(f"tumbler-{number}", partial(write, filming)), filming.orientation)
        found = Counter(f"{each.side}, {'partial' if each.partial else each.outcome}" for each in analysis.repetitions)
        print(f"| {name} | {'; '.join(f'{times} {kind}' for kind, times in found.items()) or 'none'} |")


def write(filming: Filming, path: Path) -> None:
    with Reader(Piece(CLIP)) as reader:
        frames = list(reader)
    rng = np.random.default_rng(0)
    time_s = np.arange(0, TIMES * reader.duration_s * filming.slowing, 1 / filming.frame_rate)
    time_s = time_s[(rng.random(len(time_s)) >= filming.dropped) | (time_s == 0)]
    shown = (
        np.searchsorted([frame.time_s for frame in frames], time_s / filming.slowing % reader.duration_s, "right") - 1
    )
    shakes = wobble(rng, time_s, SHAKE_HZ, 3) * filming.shake
    lengths_s = np.append(np.diff(time_s), 1 / filming.frame_rate)
    with Writer(path) as writer:
        for at_s, length_s, index, shake in zip(time_s, lengths_s, shown, shakes, strict=True):
            writer.write(Frame(at_s, length_s, from_rgb(_shaken(frames[index].rgb(), shake))))


def _shaken(picture: Pixels, shake: Floats) -> Pixels:
    if not shake.any():
        return picture
    height, width = picture.shape[:2]
    move = cv2.getRotationMatrix2D((width / 2, height / 2), np.degrees(shake[2]), 1.1)
    move[:, 2] += shake[:2] * height
    return np.asarray(cv2.warpAffine(picture, move, (width, height), borderMode=cv2.BORDER_REFLECT), np.uint8)
