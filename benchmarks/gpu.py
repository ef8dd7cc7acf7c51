"""On a machine with a GPU: detection alone, `rehab analyze` on each device, and full-size YOLOv7 on the same card."""

import os
import subprocess
import sys
import time
from argparse import ArgumentParser
from itertools import islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import torch

from benchmarks.speed import RATE, USUAL_CAMERA, apart, make_video, measure, two_handed_clips
from detection.hands.detect import Detector
from detection.models import mediapipe
from detection.models.device import Device
from detection.video import Piece, Reader

BATCHES = 20


def detection_rate(video: Path) -> float:
    """Frames a second, from decoded pictures in memory to boxes, on one thread."""
    detector = Detector((USUAL_CAMERA.width_px, USUAL_CAMERA.height_px))
    with Reader(Piece(video)) as reader:
        frames = iter(reader)
        batches = [[frame.half_rgb() for frame in islice(frames, detector.batch_size)] for _ in range(BATCHES)]
    rates = []
    for pictures in batches:
        start_s = time.perf_counter()
        detector.batch(pictures)
        rates.append(len(pictures) / (time.perf_counter() - start_s))
    return median(rates)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--seconds", type=int, default=60, help="the length of the video that is made")
    frames = parser.parse_args().seconds * RATE
    mediapipe.fetch()

    with TemporaryDirectory() as out:
        apart(make_video, two_handed_clips(), frames, video := Path(out, "input.mp4"))
        print(f"{frames} frames, {torch.cuda.get_device_name()}, {os.cpu_count()} cores\n")
        print("| Device | Detection, frames a second | `rehab analyze` | CPU ms a frame | Peak MB |\n|" + " --- |" * 5)
        for device in Device:
            os.environ["REHAB_DEVICE"] = device
            rate = apart(detection_rate, video)
            wall_s, cpu_s, megabytes = measure([sys.executable, "-m", "rehab", "analyze", video, "--out", out])
            cpu_ms = 1000 * cpu_s / frames
            print(f"| {device} | {rate:.0f} | {frames / wall_s:.1f} | {cpu_ms:.1f} | {megabytes:.0f} |", flush=True)
        subprocess.run([sys.executable, "-m", "benchmarks.full_yolov7", video], check=True)


if __name__ == "__main__":
    main()
