"""A large detector on DINOv2 (Oquab et al., 2023; Apache-2.0), which ours learns from. It needs a GPU, and never ships.

Our few thousand labelled pictures say little about the rest of the world. The teacher has seen much more of it.
"""

from pathlib import Path
from typing import Self

import torch
import torch.nn.functional as F
from safetensors.torch import load_file
from torch import Tensor, nn
from transformers import Dinov2Backbone

from detection.lab.cutouts import DEVIATION, MEAN
from detection.lab.precision import fastest_precision
from detection.models.head import BINS, STRIDES
from detection.models.yolov7 import Cells, Elan, conv, head

DINO = "facebook/dinov2-small"
LAYERS = [6, 9, 12]
PATCH_PX = 13  # Of our pictures, for each of DINOv2's patches.
CHANNELS = 128
DROP_PATH = 0.1
WEIGHTS = {"taught_hand": 1.5, "taught_edges": 1.0, "taught_traits": 2.0, "taught_features": 3.0}
RIDGE = 1e-2


class Teacher(nn.Module):
    """Takes and gives what `YoloV7` does."""

    def __init__(self) -> None:
        super().__init__()
        self.trunk = Dinov2Backbone.from_pretrained(DINO, out_indices=LAYERS, drop_path_rate=DROP_PATH).train()
        self.trunk.embeddings.requires_grad_(False)
        self.mix = conv(len(LAYERS) * self.trunk.config.hidden_size, 4 * CHANNELS)
        entries = nn.PixelShuffle(2), conv(4 * CHANNELS, CHANNELS), conv(4 * CHANNELS, CHANNELS, 3, 2)
        self.necks = nn.ModuleList(nn.Sequential(entry, Elan(CHANNELS, CHANNELS)) for entry in entries)
        self.heads = nn.ModuleList(head(CHANNELS) for _ in STRIDES)
        self.mean, self.deviation = (nn.Buffer(torch.tensor(each)[:, None, None]) for each in (MEAN, DEVIATION))

    @classmethod
    def load(cls, weights: Path) -> Self:
        teacher = cls()
        teacher.load_state_dict(load_file(weights))
        return teacher.eval()

    def forward(self, pictures: Tensor) -> list[Tensor]:
        return self._look(pictures)[0]

    def corrections(self, pictures: Tensor, cells: Cells, features: list[Tensor], spent: float) -> dict[str, Tensor]:
        """Weighted losses for a pupil's answer, and for the features behind it. `spent` is the share of its run."""
        with torch.no_grad(), fastest_precision(pictures.device):
            levels, seen = self._look(pictures)
        taught = Cells.of(levels)
        hand = taught.hand.sigmoid()
        weight = hand**2 / (hand**2).sum().clamp(min=1)
        edges, taught_edges = (each.edges.unflatten(2, (4, BINS)).log_softmax(3) for each in (cells, taught))
        terms = [
            _surprise(cells.hand, taught.hand).sum() / hand.sum().clamp(min=1),
            (weight * F.kl_div(edges, taught_edges, reduction="none", log_target=True).sum(3)).sum() / 4,
            (weight * _surprise(cells.traits, taught.traits)).sum(),
            # As pre-training would, this gives way to the task.
            (1 - spent) * torch.stack([unexplained(seen, level) for level in features[1:]]).mean(),
        ]
        return {name: factor * term for (name, factor), term in zip(WEIGHTS.items(), terms, strict=True)}

    def _look(self, pictures: Tensor) -> tuple[list[Tensor], Tensor]:
        """The head's maps, and DINOv2's last features."""
        size_px = pictures.shape[2:]
        shown = _resized(pictures, [round(side / PATCH_PX) * self.trunk.config.patch_size for side in size_px])
        layers = self.trunk((shown - self.mean) / self.deviation).feature_maps
        mixed = _resized(self.mix(torch.cat(layers, 1)), [side // STRIDES[1] for side in size_px])
        return [answer(neck(mixed)) for neck, answer in zip(self.necks, self.heads, strict=True)], layers[-1]


def unexplained(target: Tensor, features: Tensor) -> Tensor:
    """The share of the target's variance that no linear map of the features accounts for. Both are (B, C, H, W)."""
    x, y = (
        F.batch_norm(maps.float(), None, None, training=True).permute(0, 2, 3, 1).flatten(0, 2)
        for maps in (features, _resized(target, list(features.shape[2:])))
    )
    with torch.no_grad():
        gram = x.T @ x / len(x) + RIDGE * torch.eye(x.shape[1], device=x.device)
        best = torch.linalg.solve_ex(gram, x.T @ y / len(x)).result
    return F.mse_loss(x @ best, y)


def _surprise(logits: Tensor, taught: Tensor) -> Tensor:
    """The cross-entropy of yes-or-no answers, less its least value."""
    errors = (F.binary_cross_entropy_with_logits(each, taught.sigmoid(), reduction="none") for each in (logits, taught))
    return torch.sub(*errors)


def _resized(maps: Tensor, size: list[int]) -> Tensor:
    return F.interpolate(maps.contiguous(memory_format=torch.channels_last), size, mode="bilinear")
