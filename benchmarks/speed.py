"""`rehab analyze` against MediaPipe Hands and the floor: whole commands, in turns, on the same 1080p file."""

import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Sequence
from concurrent.futures import ProcessPoolExecutor
from dataclasses import dataclass
from importlib.util import find_spec
from itertools import cycle, islice
from multiprocessing import get_context
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from typing import Literal

import av
import cv2
import numpy as np

from benchmarks.places import FOOTAGE, PEER, PEER_PYTHON
from detection.models import mediapipe

RATE = 30
GRAIN = 12  # Levels of sensor noise, without which enlarged footage cannot fill the bit rate.
AVX2_ALONE = ("ONEDNN_MAX_CPU_ISA=AVX2", "OV_CPU_MAX_ISA=AVX2")  # These hold back OpenVINO, and nothing else.


@dataclass(frozen=True)
class Camera:
    width_px: int = 1920
    height_px: int = 1080
    rate: int = RATE
    bit_rate: str = "30M"
    codec: Literal["libx264", "libx265"] = "libx264"


USUAL_CAMERA = Camera()


def two_handed_clips() -> list[Path]:
    return sorted(FOOTAGE.glob("clips/taco/*.mp4"))


def make_video(clips: Sequence[Path], frames: int, path: Path, camera: Camera = USUAL_CAMERA) -> None:
    """The clips end to end, as the camera would have recorded them."""
    width, height = camera.width_px, camera.height_px
    grain = np.random.default_rng(0).integers(0, GRAIN, (height * 2, width), np.uint8)
    options = {
        "preset": "veryfast",
        "g": str(camera.rate),
        **dict.fromkeys(("b", "maxrate", "bufsize"), camera.bit_rate),
    }
    if camera.codec == "libx265":
        options |= {"preset": "ultrafast", "x265-params": "log-level=none"}
    with av.open(path, "w") as output:
        stream = output.add_stream(camera.codec, camera.rate, options, width=width, height=height)
        sources = (frame for clip in cycle(clips) for frame in av.open(clip).decode(video=0))
        for index, frame in enumerate(islice(sources, frames)):
            planes = frame.to_ndarray(width=width, height=height, format="yuv420p")
            planes[:height] = cv2.add(planes[:height], grain[index * 97 % height :][:height])
            output.mux(stream.encode(av.VideoFrame.from_ndarray(planes, "yuv420p")))
        output.mux(stream.encode(None))


def apart[T](function: Callable[..., T], *arguments: object) -> T:
    """Calls it in a new process, since a command's peak memory counts that of the process that starts it."""
    with ProcessPoolExecutor(1, get_context("spawn")) as pool:
        return pool.submit(function, *arguments).result()


def measure(command: Sequence[str | Path]) -> tuple[float, float, float]:
    """Seconds on the clock, seconds of CPU, and peak megabytes."""
    start_s = time.perf_counter()
    process = subprocess.Popen(command, stdout=subprocess.DEVNULL, stderr=subprocess.DEVNULL)
    _, process.returncode, usage = os.wait4(process.pid, 0)
    if process.returncode:
        raise subprocess.CalledProcessError(process.returncode, command)
    return time.perf_counter() - start_s, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--video", type=Path, help="by default, one is made from the footage's two-handed clips")
    parser.add_argument("--seconds", type=int, default=30, help="the length of the video that is made")
    parser.add_argument("--runs", type=int, default=5)
    options = parser.parse_args()
    mediapipe.fetch()

    with TemporaryDirectory() as out:
        video = options.video or Path(out, "input.mp4")
        if not options.video:
            apart(make_video, two_handed_clips(), options.seconds * RATE, video)
        with av.open(video) as source:
            frames, bit_rate = source.streams.video[0].frames, source.bit_rate
        analyze: list[str | Path] = [sys.executable, "-m", "rehab", "analyze", video, "--out", out]
        commands: dict[str, list[str | Path]] = {
            "MediaPipe Hands": [PEER_PYTHON, PEER, video, "--out", out, "--playback"],
            "rehab analyze": analyze,
            "rehab analyze, AVX2 alone": ["env", *AVX2_ALONE, *analyze],
            "Floor": [sys.executable, "-m", "benchmarks.floor", video, Path(out, "floor.mp4")],
        }
        turns = [[measure(command) for command in commands.values()] for _ in range(options.runs)]
        medians = [[median(column) for column in zip(*runs, strict=True)] for runs in zip(*turns, strict=True)]

        print(f"{frames} frames at {bit_rate / 1e6:.0f} Mbit/s, {os.cpu_count()} cores, medians of {options.runs}\n")
        print("| Job | Frames a second | Times MediaPipe | CPU ms a frame | Peak MB |\n|" + " --- |" * 5)
        for name, (wall_s, cpu_s, megabytes) in zip(commands, medians, strict=True):
            ratio, cpu_ms = medians[0][0] / wall_s, 1000 * cpu_s / frames
            print(f"| {name} | {frames / wall_s:.1f} | {ratio:.2f} | {cpu_ms:.1f} | {megabytes:.0f} |", flush=True)
        if find_spec("ultralytics"):
            subprocess.run([sys.executable, "-m", "benchmarks.full_yolov7", video], check=True)


if __name__ == "__main__":
    main()
