from argparse import ArgumentParser
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from detection.lab import recipe
from detection.lab.train import train
from detection.models.yolov7 import WIDTH

STEPS = 13_000  # As the shipped weights were trained.


def add_arguments(parser: ArgumentParser) -> None:
    parser.add_argument("--data", required=True, type=Path, help="the folder that `prepare` wrote")
    parser.add_argument("--run", required=True, type=Path, help="the run's folder")
    parser.add_argument("--steps", type=int, default=STEPS)
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--start-from", type=Path, metavar="WEIGHTS", help="a .safetensors file")
    start.add_argument("--width", type=int, choices=range(8, 65, 4), default=WIDTH, help="the first layer's channels")


def run(*, data: Path, run: Path, steps: int, start_from: Path | None, width: int) -> None:
    report = partial(print_losses, steps)
    train(recipe.pools(data), run, steps=steps, start_from=start_from, width=width, report=report)


def print_losses(steps: int, step: int, losses: Mapping[str, float]) -> None:
    print(f"{step}/{steps}", *(f"{name} {loss:.3f}" for name, loss in losses.items()), flush=True)
