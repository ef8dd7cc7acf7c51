"""YOLOv7 (Wang, Bochkovskiy and Liao, 2022) in its tiny layout, with an anchor-free head. Needs PyTorch."""

from pathlib import Path
from typing import NamedTuple, Self

import torch
from safetensors.torch import load_file
from torch import Tensor, nn
from ultralytics.nn.modules import Conv
from ultralytics.utils.tal import dist2bbox, make_anchors

from detection.models.head import BINS, CHANNELS, HAND, STRIDES, TRAITS

WIDTH = 16  # The first layer's channel count, which all others follow. The paper's YOLOv7-tiny has 32.
PRIOR_LOGIT = -5.0  # Under 1% of the cells hold a hand.


def conv(inputs: int, outputs: int, kernel: int = 1, stride: int = 1) -> nn.Module:
    """Convolution, batch norm and ReLU, which unlike SiLU costs nothing in INT8."""
    return Conv(inputs, outputs, kernel, stride, act=nn.ReLU(inplace=True))


class Elan(nn.Module):
    """Efficient layer aggregation: a short path, and a chain of convolutions tapped at every link, merged."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        hidden = outputs // 2
        self.short, self.long = conv(inputs, hidden), conv(inputs, hidden)
        self.chain = nn.ModuleList(conv(hidden, hidden, 3) for _ in range(2))
        self.merge = conv(4 * hidden, outputs)

    def forward(self, x: Tensor) -> Tensor:
        taps = [self.short(x), self.long(x)]
        for link in self.chain:
            taps.append(link(taps[-1]))
        return self.merge(torch.cat(taps, 1))


class SppCspc(nn.Module):
    """Spatial pyramid pooling over 5, 9 and 13 cells, inside a cross-stage partial block."""

    def __init__(self, inputs: int, outputs: int) -> None:
        super().__init__()
        self.short, self.long = conv(inputs, outputs), conv(inputs, outputs)
        self.pool = nn.MaxPool2d(5, stride=1, padding=2)
        self.squeeze, self.merge = conv(4 * outputs, outputs), conv(2 * outputs, outputs)

    def forward(self, x: Tensor) -> Tensor:
        pyramid = [self.long(x)]
        for _ in range(3):  # A pool of 5 applied twice is one of 9, and three times one of 13.
            pyramid.append(self.pool(pyramid[-1]))
        return self.merge(torch.cat([self.short(x), self.squeeze(torch.cat(pyramid, 1))], 1))


class TopDown(nn.Module):
    """A step of the neck that brings coarse features to a finer level."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.coarse = nn.Sequential(conv(2 * outputs, outputs), nn.Upsample(scale_factor=2))
        self.fine = conv(2 * outputs, outputs)
        self.elan = Elan(2 * outputs, outputs)

    def forward(self, coarse: Tensor, fine: Tensor) -> Tensor:
        return self.elan(torch.cat([self.coarse(coarse), self.fine(fine)], 1))


class BottomUp(nn.Module):
    """A step of the neck that brings fine features back to a coarser level."""

    def __init__(self, outputs: int) -> None:
        super().__init__()
        self.fine = conv(outputs // 2, outputs, 3, 2)
        self.elan = Elan(2 * outputs, outputs)

    def forward(self, fine: Tensor, coarse: Tensor) -> Tensor:
        return self.elan(torch.cat([self.fine(fine), coarse], 1))


class Cells(NamedTuple):
    """The head's answer for each of the A cells of all levels, in a batch of B pictures."""

    edges: Tensor  # (B, A, 4 × BINS): logits of the distance to the left, top, right and bottom edge
    hand: Tensor  # (B, A, 1): logit
    traits: Tensor  # (B, A, len(TRAITS)): logits
    centre: Tensor  # (A, 2), in strides
    stride: Tensor  # (A, 1), in pixels

    @classmethod
    def of(cls, levels: list[Tensor]) -> Cells:
        flat = torch.cat([level.flatten(2) for level in levels], 2).transpose(1, 2).float()
        edges, hand, traits = flat.split([HAND, 1, len(TRAITS)], 2)
        return cls(edges, hand, traits, *make_anchors([level.float() for level in levels], STRIDES))

    def boxes(self) -> Tensor:
        """(B, A, 4) corners, in strides."""
        chances = self.edges.unflatten(2, (4, BINS)).softmax(3)
        return dist2bbox((chances * torch.arange(BINS, device=chances.device)).sum(3), self.centre, xywh=False)


class YoloV7(nn.Module):
    """Takes (B, 3, H, W) RGB from 0 to 255, with H and W multiples of 32, and gives the head's map for each stride."""

    def __init__(self, width: int = WIDTH) -> None:
        super().__init__()
        c2, c3, c4, c5 = (width * 2**level for level in range(1, 5))
        self.stem = nn.Sequential(conv(3, width, 3, 2), conv(width, c2, 3, 2), Elan(c2, c2))
        self.stages = nn.ModuleList(nn.Sequential(nn.MaxPool2d(2), Elan(c // 2, c)) for c in (c3, c4, c5))
        self.pyramid = SppCspc(c5, c4)
        self.down4, self.down3 = TopDown(c3), TopDown(c2)
        self.up4, self.up5 = BottomUp(c3), BottomUp(c4)
        self.heads = nn.ModuleList(_head(c) for c in (c2, c3, c4))

    @classmethod
    def load(cls, weights: Path) -> Self:
        """Of the width that the weights have."""
        tensors = load_file(weights)
        with torch.device("meta"):
            network = cls(len(tensors["stem.0.conv.weight"]))
        network.load_state_dict(tensors, assign=True)
        return network.float()

    def forward(self, pictures: Tensor) -> list[Tensor]:
        p3 = self.stages[0](self.stem(pictures / 255))
        p4 = self.stages[1](p3)
        p5 = self.pyramid(self.stages[2](p4))
        p4 = self.down4(p5, p4)
        p3 = self.down3(p4, p3)
        p4 = self.up4(p3, p4)
        p5 = self.up5(p4, p5)
        return [head(level) for head, level in zip(self.heads, (p3, p4, p5), strict=True)]


def _head(inputs: int) -> nn.Module:
    answer = nn.Conv2d(2 * inputs, CHANNELS, 1)
    assert answer.bias is not None
    answer.bias.data[HAND] = PRIOR_LOGIT
    answer.bias.data[:HAND] = -0.5 * torch.arange(BINS).repeat(4)  # Boxes start about three cells wide.
    return nn.Sequential(conv(inputs, 2 * inputs, 3), answer)
