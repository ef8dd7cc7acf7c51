from argparse import ArgumentParser
from collections.abc import Mapping
from functools import partial
from pathlib import Path

from detection.lab import recipe
from detection.lab.train import BATCH, train
from detection.models.yolov7 import WIDTH


def add_arguments(parser: ArgumentParser) -> None:
    add_run_arguments(parser, steps=13_000, batch=BATCH)
    parser.add_argument("--teacher", type=Path, metavar="WEIGHTS", help="the .safetensors file of a run of `teach`")
    start = parser.add_mutually_exclusive_group()
    start.add_argument("--start-from", type=Path, metavar="WEIGHTS", help="a .safetensors file")
    start.add_argument("--width", type=int, choices=range(8, 65, 4), default=WIDTH, help="the first layer's channels")


def add_run_arguments(parser: ArgumentParser, *, steps: int, batch: int) -> None:
    parser.add_argument("--data", required=True, type=Path, help="the folder that `prepare` wrote")
    parser.add_argument("--run", required=True, type=Path, help="the run's folder")
    parser.add_argument("--steps", type=int, default=steps)
    parser.add_argument("--batch", type=int, default=batch, help="pictures a step (%(default)s)")


def run(
    *, data: Path, run: Path, steps: int, batch: int, teacher: Path | None, start_from: Path | None, width: int
) -> None:
    from detection.lab.teacher import Teacher  # Slow to import, and other actions use this module.

    train(
        recipe.pools(data, taught=bool(teacher)),
        run,
        steps=steps,
        batch=batch,
        start_from=start_from,
        width=width,
        teacher=Teacher.load(teacher) if teacher else None,
        report=partial(print_losses, steps),
    )


def print_losses(steps: int, step: int, losses: Mapping[str, float]) -> None:
    print(f"{step}/{steps}", *(f"{name} {loss:.3f}" for name, loss in losses.items()), flush=True)
