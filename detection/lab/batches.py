"""Batches of training crops. Each depends on its step alone, so other processes can make them ahead of time."""

import os
from collections.abc import Iterator, Sequence
from dataclasses import dataclass

import numpy as np
import torch
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from torch.utils.data import DataLoader, Dataset

from detection.lab.augment import crop
from detection.lab.examples import Labelled

WHOLE_PX = (320, 224)  # Nearly whole frames, as the detector will see them.
SMALL_PX = (192, 192)  # On a CPU, small crops round the hands teach the most for their cost.
SMALL_SHARE = 0.65  # Of the steps. With fewer whole frames after them, the detector draws large false boxes.

Pool = tuple[Sequence[Labelled], float]  # Pictures, and their share of each batch.
Batch = tuple[Tensor, Tensor]  # (B, 3, H, W) pictures, and (B, hands, 8) rows of `augment.crop`, padded with zeros.


def batches(pools: Sequence[Pool], size: int, steps: range, device: torch.device) -> Iterator[Batch]:
    """Those of `steps`, which is what is left of a run."""
    on_gpu = device.type == "cuda"
    loader = DataLoader(
        _Crops(pools, size, small_steps=0 if on_gpu else SMALL_SHARE * steps.stop),
        batch_size=None,
        sampler=steps,
        num_workers=len(os.sched_getaffinity(0)) - 1 if on_gpu else 0,
        pin_memory=on_gpu,
    )
    for pictures, rows in loader:
        yield pictures.to(device, non_blocking=True).permute(0, 3, 1, 2).float(), rows.to(device, non_blocking=True)


@dataclass
class _Crops(Dataset[Batch]):
    pools: Sequence[Pool]
    size: int
    small_steps: float

    def __getitem__(self, step: int) -> Batch:
        rng, shares = np.random.default_rng(step), np.array([share for _, share in self.pools])
        chosen = [self.pools[index][0] for index in rng.choice(len(shares), self.size, p=shares / shares.sum())]
        size_px = SMALL_PX if step < self.small_steps else WHOLE_PX
        pictures, rows = zip(*(crop(pool[rng.integers(len(pool))], size_px, rng) for pool in chosen), strict=True)
        padded = pad_sequence([torch.zeros(1, 8), *(torch.tensor(hands).float() for hands in rows)], batch_first=True)
        return torch.from_numpy(np.stack(pictures)), padded[1:]
