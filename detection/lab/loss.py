"""Ultralytics' task-aligned detection loss, with traits that may be unknown and regions that teach nothing."""

import torch
import torch.nn.functional as F
from torch import Tensor
from ultralytics.utils.loss import BboxLoss
from ultralytics.utils.tal import TaskAlignedAssigner

from detection.models.head import BINS, STRIDES
from detection.models.yolov7 import Cells

# Ultralytics' weights, with more on the scores: finding a hand and its side matters more here than its exact edges.
WEIGHTS = {"overlap": 5.0, "edges": 1.0, "hand": 1.5, "right": 2.0, "wearer": 1.0, "holding": 1.0}

_assign = TaskAlignedAssigner(topk=10, num_classes=1, alpha=0.5, beta=4.0, stride=list(STRIDES))
_box_losses = BboxLoss(BINS)


def losses(cells: Cells, rows: Tensor) -> dict[str, Tensor]:
    """The terms named in `WEIGHTS`. `rows` is (B, hands, 8) as `augment.crop` gives them, padded with zeros."""
    boxes, clear, traits = rows.split([4, 1, 3], 2)
    found, centres_px = cells.boxes(), cells.centre * cells.stride
    _, target, quality, assigned, hand = _assign(
        cells.hand.detach().sigmoid(), found.detach() * cells.stride, centres_px, torch.zeros_like(clear), boxes, clear
    )
    total = quality.sum().clamp(min=1)
    overlap, edges = _box_losses(
        cells.edges, found, cells.centre, target / cells.stride, quality, total, assigned, None, cells.stride
    )

    inside = ((centres_px > boxes[:, :, None, :2]) & (centres_px < boxes[:, :, None, 2:])).all(3)
    teaches = assigned | ~(inside & (clear == 0)).any(1)
    presence = F.binary_cross_entropy_with_logits(cells.hand, quality, teaches[..., None].float(), reduction="sum")

    truth = traits.gather(1, hand[..., None].expand(-1, -1, traits.shape[2]))
    errors = F.binary_cross_entropy_with_logits(cells.traits, truth.nan_to_num(), reduction="none")
    of_traits = (errors * quality * ~truth.isnan()).sum((0, 1)) / total
    return dict(zip(WEIGHTS, [overlap, edges, presence / total, *of_traits], strict=True))
