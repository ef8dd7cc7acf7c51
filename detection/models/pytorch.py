"""Runs the detector through PyTorch, for a GPU. Needs the `gpu` extra."""

from collections.abc import Sequence
from pathlib import Path

import numpy as np
import torch

from detection.models.yolov7 import YoloV7
from detection.results import Floats, Pixels


class TorchNetwork:
    """Takes (height, width, 3) RGB pictures of one size. On CUDA it works in half precision."""

    def __init__(self, weights: Path, device: str) -> None:
        self._device = torch.device(device)
        self._dtype = torch.float16 if self._device.type == "cuda" else torch.float32
        self._model = YoloV7.load(weights).eval().to(self._device, self._dtype)

    @torch.inference_mode()
    def batch(self, pictures: Sequence[Pixels]) -> list[list[Floats]]:
        """For each picture, the head's map of each stride."""
        batch = torch.from_numpy(np.stack(pictures)).to(self._device).permute(0, 3, 1, 2).to(self._dtype)
        levels = [level.float().cpu().numpy() for level in self._model(batch)]
        return [list(maps) for maps in zip(*levels, strict=True)]
