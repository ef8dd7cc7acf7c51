"""Trains our detector, or its teacher, in the lab's one loop."""

from collections.abc import Sequence
from pathlib import Path
from typing import TYPE_CHECKING

import numpy as np
import torch
from torch import Tensor

from detection.lab import checkpoint
from detection.lab.batches import Pool, batches
from detection.lab.checkpoint import Budget
from detection.lab.loop import PEAK_RATE, WARM_UP_STEPS, Report, best_device, fit
from detection.lab.loss import losses
from detection.lab.precision import fastest_precision
from detection.models.yolov7 import WIDTH, Cells, YoloV7

if TYPE_CHECKING:
    from detection.lab.teacher import Teacher  # Slow to import.

BATCH = 32


def train(
    pools: Sequence[Pool],
    run: Path,
    *,
    steps: int,
    report: Report,
    batch: int | None = None,
    start_from: Path | None = None,
    width: int = WIDTH,
    teacher: "Teacher | None" = None,
    peak_rate: float = PEAK_RATE,
    warm_up_steps: int = WARM_UP_STEPS,
) -> None:
    """Leaves `weights.safetensors` in `run`. A run that was stopped carries on."""
    torch.manual_seed(0)
    device, model = best_device(), YoloV7.load(start_from) if start_from else YoloV7(width)
    stream = batches(pools, batch or BATCH, _left(run, steps), device)
    if teacher:
        teacher.to(device)

    def loss(spent: float, _: np.random.Generator) -> dict[str, Tensor]:
        pictures, rows = next(stream)
        with fastest_precision(device):
            features = model.features(pictures)
            cells = Cells.of(model.answers(features))
        return losses(cells, rows) | (teacher.corrections(pictures, cells, features, spent) if teacher else {})

    fit(model, loss, run, budget=Budget(steps=steps), report=report, peak_rate=peak_rate, warm_up_steps=warm_up_steps)


def train_teacher(
    pools: Sequence[Pool], run: Path, teacher: "Teacher", *, steps: int, batch: int, report: Report
) -> None:
    device = best_device()
    stream = batches(pools, batch, _left(run, steps), device)

    def loss(*_: object) -> dict[str, Tensor]:
        pictures, rows = next(stream)
        with fastest_precision(device):
            cells = Cells.of(teacher(pictures))
        return losses(cells, rows)

    fit(teacher, loss, run, budget=Budget(steps=steps), report=report, pretrained=teacher.trunk)


def _left(run: Path, steps: int) -> range:
    return range(int(checkpoint.spent(run).steps), steps)
