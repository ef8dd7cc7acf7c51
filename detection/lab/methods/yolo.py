"""What the YOLO networks share: the path-aggregation neck, the head with anchors, and its loss."""

from collections.abc import Callable, Sequence
from itertools import pairwise

import numpy as np
import torch
import torch.nn.functional as F
from torch import Tensor, nn
from torch.nn.utils.rnn import pad_sequence
from torchvision.ops import batched_nms, box_convert, complete_box_iou_loss
from torchvision.transforms.functional import normalize
from ultralytics.nn.modules import Conv
from ultralytics.utils.tal import TaskAlignedAssigner, make_anchors

from detection.lab.methods.network import DEVIATION, MAX_FOUND, MEAN, MIN_SCORE, SIDES, Hands, Quick
from detection.models.yolov7 import PRIOR_LOGIT

ANCHOR_STRIDES = (1.5, 6.0)  # The least and greatest anchor of a level. They are square, as hands roughly are.
FIELDS = 4 + 1 + len(SIDES)  # An anchor's box, its presence and each side.
SAME_HAND_IOU = 0.45
BOX_WEIGHT = 5.0

type Block = Callable[[int, int], nn.Module]  # From its input and output channels.


class Pools(nn.Module):
    """Spatial pyramid pooling: the map beside its maxima over 5, 9 and 13 cells, so four times the channels."""

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([x, *(F.max_pool2d(x, size, 1, size // 2) for size in (5, 9, 13))], 1)


class Fork(nn.ModuleList):
    """Runs each branch on the same input, and joins their channels."""

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([branch(x) for branch in self], 1)


def squeeze(inputs: int, width: int, *, wide: int) -> nn.Sequential:
    """Darknet's three convolutions: 1×1, 3×3 and 1×1."""
    return nn.Sequential(Conv(inputs, width), Conv(width, wide, 3), Conv(wide, width))


def csp_pyramid(inputs: int, width: int) -> nn.Module:
    """SPPCSPC: pyramid pooling inside a cross-stage partial block."""
    long = nn.Sequential(squeeze(inputs, width, wide=width), Pools(), Conv(4 * width, width), Conv(width, width, 3))
    return nn.Sequential(Fork([long, Conv(inputs, width)]), Conv(2 * width, width))


def strided(inputs: int, outputs: int) -> nn.Module:
    return Conv(inputs, outputs, 3, 2)


class Pan(nn.Module):
    """Takes a backbone's maps, finest first, down the pyramid and up again. Each leaves with twice its `widths`."""

    def __init__(self, inputs: Sequence[int], widths: Sequence[int], *, top: Block, merge: Block, down: Block) -> None:
        super().__init__()
        steps = list(pairwise(widths))
        self.entries = nn.ModuleList([*map(Conv, inputs[:-1], widths[:-1], strict=True), top(inputs[-1], widths[-1])])
        self.ups = nn.ModuleList(nn.Sequential(Conv(high, low), nn.Upsample(scale_factor=2)) for low, high in steps)
        self.downs = nn.ModuleList(down(low, high) for low, high in steps)
        self.finer = nn.ModuleList(merge(2 * width, width) for width in widths[:-1])
        self.coarser = nn.ModuleList(merge(2 * width, width) for width in widths[1:])
        self.exits = nn.ModuleList(Conv(width, 2 * width, 3) for width in widths)

    def forward(self, maps: Sequence[Tensor]) -> list[Tensor]:
        levels = [entry(level) for entry, level in zip(self.entries, maps, strict=True)]
        for i in reversed(range(len(self.ups))):
            levels[i] = self.finer[i](torch.cat([levels[i], self.ups[i](levels[i + 1])], 1))
        for i in range(len(self.downs)):
            levels[i + 1] = self.coarser[i](torch.cat([self.downs[i](levels[i]), levels[i + 1]], 1))
        return [leave(level) for leave, level in zip(self.exits, levels, strict=True)]


class Yolo(nn.Module):
    """`body` gives maps with these `channels`. Boxes are coded as in YOLOv5 and v7, and assigned by Ultralytics."""

    def __init__(self, body: nn.Module, channels: Sequence[int], anchors: int = 3) -> None:
        super().__init__()
        self.body, self.anchors = Quick(body), anchors
        self.heads = nn.ModuleList(_head(inputs, anchors) for inputs in channels)

    def forward(self, pictures: Tensor, targets: Sequence[Hands] = ()) -> dict[str, Tensor] | list[Hands]:
        features = self.body(normalize(pictures, MEAN, DEVIATION))
        maps = [head(level) for head, level in zip(self.heads, features, strict=True)]
        strides = [pictures.shape[2] // level.shape[2] for level in maps]
        cell, stride = (each.repeat_interleave(self.anchors, 0) for each in make_anchors(maps, strides))
        anchor = cell.new_tensor(np.geomspace(*ANCHOR_STRIDES, self.anchors)).repeat(len(cell) // self.anchors)
        rows = torch.cat([level.permute(0, 2, 3, 1).reshape(len(level), -1, FIELDS) for level in maps], 1)
        shift, size, presence, sides = rows.split([2, 2, 1, len(SIDES)], 2)
        place = torch.cat([cell + 2 * shift.sigmoid() - 1, anchor[:, None] * (2 * size.sigmoid()) ** 2], 2)
        boxes = box_convert(place * stride, "cxcywh", "xyxy")
        if not self.training:
            return list(map(best_hands, boxes, presence.sigmoid() * sides.softmax(2), strict=True))

        truth, labels = (pad_sequence([hands[key] for hands in targets], True) for key in ("boxes", "labels"))
        assign = TaskAlignedAssigner(topk=10, num_classes=1, alpha=0.5, beta=4.0, stride=strides)
        real = (labels > 0).float()[..., None]
        _, wanted, quality, chosen, hand = assign(presence.sigmoid(), boxes, cell * stride, 0 * real, truth, real)
        weight, total = quality[chosen][:, 0], quality.sum().clamp(min=1)
        side = labels[chosen.nonzero()[:, 0], hand[chosen].long()] - 1
        return {
            "box": BOX_WEIGHT * weight @ complete_box_iou_loss(boxes[chosen], wanted[chosen]) / total,
            "presence": F.binary_cross_entropy_with_logits(presence, quality, reduction="sum") / total,
            "side": weight @ F.cross_entropy(sides[chosen], side, reduction="none") / total,
        }


def best_hands(boxes: Tensor, chances: Tensor) -> Hands:
    """Non-maximum suppression, side by side, of (A, 4) boxes with (A, 2) chances."""
    row, side = (chances >= MIN_SCORE).nonzero(as_tuple=True)
    kept = batched_nms(boxes[row], chances[row, side], side, SAME_HAND_IOU)[:MAX_FOUND]
    return {"boxes": boxes[row[kept]], "labels": side[kept] + 1, "scores": chances[row, side][kept]}


def _head(inputs: int, anchors: int) -> nn.Module:
    head = nn.Conv2d(inputs, anchors * FIELDS, 1)
    assert head.bias is not None
    head.bias.data[4::FIELDS] = PRIOR_LOGIT
    return head
