"""Prepare data for the hand detector, train it and export it."""

from argparse import ArgumentParser
from collections.abc import Mapping
from importlib.util import find_spec
from pathlib import Path
from shutil import copyfile
from typing import Any

import numpy as np
from django.core.management.base import BaseCommand, CommandError

from detection.lab.examples import load
from detection.video import VideoError

STEPS = 13_000  # As the shipped weights were trained.
CALIBRATION_PICTURES = 300


class Command(BaseCommand):
    help = __doc__

    def add_arguments(self, parser: ArgumentParser) -> None:
        actions = parser.add_subparsers(dest="action", required=True)

        prepare = actions.add_parser("prepare", help="make training data from the footage and the phantom")
        prepare.add_argument("footage", type=Path)
        prepare.add_argument("--data", required=True, type=Path, help="the folder to write")

        train = actions.add_parser("train", help="train, or carry on a run that was stopped")
        train.add_argument("--steps", type=int, default=STEPS)
        train.add_argument("--start-from", type=Path, metavar="WEIGHTS", help="a .safetensors file")

        export = actions.add_parser("export", help="write a run's weights as an INT8 OpenVINO model")
        export.add_argument("--out", required=True, type=Path, help="the folder for hands.xml, .bin and .safetensors")

        grip = actions.add_parser("grip", help="fit the reading of a grip from the landmark model's features")
        grip.add_argument("--out", required=True, type=Path, help="the folder for grip.npy")

        for action in (train, export, grip):
            action.add_argument("--data", required=True, type=Path, help="the folder that `prepare` wrote")
        for action in (train, export):
            action.add_argument("--run", required=True, type=Path, help="the run's folder")

    def handle(self, *, action: str, **options: Any) -> None:
        if not find_spec("ultralytics"):
            raise CommandError('This needs PyTorch and Ultralytics. In the checkout, run: pip install ".[lab]"')
        try:
            getattr(self, action)(**options)
        except (OSError, ValueError, VideoError) as error:
            raise CommandError(error) from error

    def prepare(self, *, footage: Path, data: Path, **_: Any) -> None:
        from detection.lab import recipe  # These need PyTorch, which is optional and slow to import.

        recipe.prepare(footage, data, report=lambda part: self.stdout.write(f"Writing {data / part}"))

    def train(self, *, data: Path, run: Path, steps: int, start_from: Path | None, **_: Any) -> None:
        from detection.lab import recipe
        from detection.lab.train import train

        def report(step: int, losses: Mapping[str, float]) -> None:
            self.stdout.write(f"{step}/{steps} " + " ".join(f"{name} {loss:.3f}" for name, loss in losses.items()))
            self.stdout.flush()

        train(recipe.pools(data), run, steps=steps, start_from=start_from, report=report)

    def export(self, *, data: Path, run: Path, out: Path, **_: Any) -> None:
        from detection.lab import recipe
        from detection.lab.export import export

        examples = recipe.real(data)
        calibration = [pixels for pixels, _ in load(examples[:: max(1, len(examples) // CALIBRATION_PICTURES)])]
        out.mkdir(parents=True, exist_ok=True)
        export(copyfile(run / "weights.safetensors", out / "hands.safetensors"), out / "hands.xml", calibration)

    def grip(self, *, data: Path, out: Path, **_: Any) -> None:
        from detection.lab.grip import fit_grip

        np.save(out / "grip.npy", fit_grip(data))
