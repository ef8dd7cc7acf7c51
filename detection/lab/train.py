"""Trains our detector: its batches and its loss, in the lab's one loop."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence

from detection.lab.augment import crop
from detection.lab.checkpoint import Budget
from detection.lab.examples import Labelled
from detection.lab.loop import PEAK_RATE, WARM_UP_STEPS, Report, best_device, fit
from detection.lab.loss import WEIGHTS, losses
from detection.lab.precision import fastest_precision
from detection.models.yolov7 import WIDTH, Cells, YoloV7

BATCH = 32
CROP_PX = (192, 192)  # Small crops round the hands teach the most for their cost.
FINAL_CROP_PX = (320, 224)  # The last steps see nearly whole frames, as the detector will.
FINAL_SHARE = 0.35  # With fewer whole frames, the detector draws large false boxes.

type Pool = tuple[Sequence[Labelled], float]  # Pictures, and their share of each batch.


def train(
    pools: Sequence[Pool],
    run: Path,
    *,
    steps: int,
    start_from: Path | None = None,
    width: int = WIDTH,
    report: Report,
    peak_rate: float = PEAK_RATE,
    warm_up_steps: int = WARM_UP_STEPS,
) -> None:
    """Leaves `weights.safetensors` in `run`. A run that was stopped carries on."""
    torch.manual_seed(0)
    device, model = best_device(), YoloV7.load(start_from) if start_from else YoloV7(width)

    def loss(spent_share: float, rng: np.random.Generator) -> dict[str, Tensor]:
        pictures, rows = _batch(pools, CROP_PX if spent_share < 1 - FINAL_SHARE else FINAL_CROP_PX, rng)
        with fastest_precision(device):
            levels = model(pictures.to(device))
        return {name: WEIGHTS[name] * term for name, term in losses(Cells.of(levels), rows.to(device)).items()}

    fit(model, loss, run, budget=Budget(steps=steps), report=report, peak_rate=peak_rate, warm_up_steps=warm_up_steps)


def _batch(pools: Sequence[Pool], size_px: tuple[int, int], rng: np.random.Generator) -> tuple[Tensor, Tensor]:
    shares = np.array([share for _, share in pools])
    chosen = [pools[index][0] for index in rng.choice(len(pools), BATCH, p=shares / shares.sum())]
    pictures, rows = zip(*(crop(pool[rng.integers(len(pool))], size_px, rng) for pool in chosen), strict=True)
    padded = pad_sequence([torch.zeros(1, 8), *(torch.tensor(hands).float() for hands in rows)], batch_first=True)
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float(), padded[1:]
