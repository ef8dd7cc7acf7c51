"""What a trainable method is, seen from inside. Every network is called as torchvision's detectors are.

In training, `network(pictures, targets)` gives the terms of its loss. Otherwise it gives `boxes`, `labels` and `scores`
for each picture. Pictures are (B, 3, H, W) RGB from 0 to 1.
"""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

import torch
from torch import Tensor, nn
from torch.utils._pytree import tree_map
from torchvision.models.detection.transform import GeneralizedRCNNTransform

from detection.lab.loop import PEAK_RATE
from detection.lab.precision import fastest_precision
from detection.results import Floats, Pixels, Side

SIDES = (Side.LEFT, Side.RIGHT)  # Labels 1 and 2. Label 0 is the background.
MIN_SCORE, MAX_FOUND = 0.01, 20
MEAN, DEVIATION = [0.485, 0.456, 0.406], [0.229, 0.224, 0.225]  # ImageNet's, which pretrained backbones expect.

type Hands = dict[str, Tensor]  # Of one picture: `boxes` and `labels`, then `scores` or `proposals`.


@dataclass(frozen=True)
class Design:
    summary: str
    build: Callable[..., nn.Module]  # It takes `pretrained` if the design has `imagenet`.
    side_px: int = 640  # A picture keeps its shape, and is brought to the area of a square with this side.
    crop_px: int | None = None  # Training sees square crops of that picture, by default of the same area.
    stride_px: int = 32  # The picture's sides are multiples of this.
    peak_rate: float = PEAK_RATE
    imagenet: bool = False  # Whether its backbone can start from published weights.
    propose: Callable[[Pixels], Floats] | None = None
    with_kcf: bool = False


class Quick(nn.Module):
    """Runs its layers in the fastest number format. It answers in float32, as the arithmetic of boxes needs."""

    def __init__(self, layers: nn.Module) -> None:
        super().__init__()
        self.layers = layers

    def forward(self, maps: Tensor) -> Any:
        with fastest_precision(maps.device):
            return tree_map(Tensor.float, self.layers(maps.contiguous(memory_format=torch.channels_last)))


class Unscaled(GeneralizedRCNNTransform):  # type: ignore[misc]
    """torchvision's first step without its resizing: pictures come at their size."""

    def __init__(self) -> None:
        super().__init__(0, 0, MEAN, DEVIATION)

    def resize(self, image: Tensor, target: Hands | None = None) -> tuple[Tensor, Hands | None]:
        return image, target
