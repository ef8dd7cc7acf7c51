from argparse import ArgumentParser
from functools import partial
from pathlib import Path

import torch

from detection.lab import recipe
from detection.lab.commands.train import add_run_arguments, print_losses
from detection.lab.teacher import Teacher
from detection.lab.train import train_teacher


def add_arguments(parser: ArgumentParser) -> None:
    add_run_arguments(parser, steps=2000, batch=96)


def run(*, data: Path, run: Path, steps: int, batch: int) -> None:
    torch.manual_seed(0)
    train_teacher(recipe.pools(data), run, Teacher(), steps=steps, batch=batch, report=partial(print_losses, steps))
