"""The published set-up: full-size YOLOv7 at 640 px in plain PyTorch. Untrained, as its weights cost the same time.

Prints its frames a second on a video's first frames, with decoding and no landmarks.
"""

import sys
import time
from itertools import islice
from pathlib import Path

import cv2
import torch
from torch import Tensor, nn

import detection.lab  # noqa: F401  Switches off Ultralytics' reporting.
from detection.video import Piece, Reader

from ultralytics.nn.modules import Conv  # isort: skip

FRAMES = 20
INPUT_PX = (640, 384)  # 16:9, padded to the coarsest stride.
OUTPUTS = 3 * (5 + 2)  # Three anchors a cell, each with a box, a presence and two sides.


class Elan(nn.Module):
    """The backbone taps every second link of the chain. The neck taps each, at half the width."""

    def __init__(self, inputs: int, hidden: int, outputs: int, *, neck: bool = False) -> None:
        super().__init__()
        link, self.step = (hidden // 2, 1) if neck else (hidden, 2)
        self.short, self.long = Conv(inputs, hidden), Conv(inputs, hidden)
        self.chain = nn.ModuleList(Conv(width, link, 3) for width in (hidden, link, link, link))
        self.merge = Conv(4 * hidden, outputs)

    def forward(self, x: Tensor) -> Tensor:
        taps = [self.long(x)]
        for link in self.chain:
            taps.append(link(taps[-1]))
        return self.merge(torch.cat([self.short(x), *taps[:: self.step]], 1))


class Down(nn.Module):
    def __init__(self, inputs: int, half: int) -> None:
        super().__init__()
        self.pooled = nn.Sequential(nn.MaxPool2d(2), Conv(inputs, half))
        self.strided = nn.Sequential(Conv(inputs, half), Conv(half, half, 3, 2))

    def forward(self, x: Tensor) -> Tensor:
        return torch.cat([self.pooled(x), self.strided(x)], 1)


class SppCspc(nn.Module):
    def __init__(self, inputs: int, width: int) -> None:
        super().__init__()
        self.short = Conv(inputs, width)
        self.before = nn.Sequential(Conv(inputs, width), Conv(width, width, 3), Conv(width, width))
        self.after = nn.Sequential(Conv(4 * width, width), Conv(width, width, 3))
        self.merge = Conv(2 * width, width)

    def forward(self, x: Tensor) -> Tensor:
        long = self.before(x)
        pools = [nn.functional.max_pool2d(long, size, 1, size // 2) for size in (5, 9, 13)]
        return self.merge(torch.cat([self.after(torch.cat([long, *pools], 1)), self.short(x)], 1))


class FullYoloV7(nn.Module):
    def __init__(self) -> None:
        super().__init__()
        stem = Conv(3, 32, 3), Conv(32, 64, 3, 2), Conv(64, 64, 3), Conv(64, 128, 3, 2), Elan(128, 64, 256)
        self.to3 = nn.Sequential(*stem, Down(256, 128), Elan(256, 128, 512))
        self.to4 = nn.Sequential(Down(512, 256), Elan(512, 256, 1024))
        self.to5 = nn.Sequential(Down(1024, 512), Elan(1024, 256, 1024), SppCspc(1024, 512))
        self.ups = nn.ModuleList(nn.Sequential(Conv(2 * c, c), nn.Upsample(scale_factor=2)) for c in (256, 128))
        self.sides = nn.ModuleList(Conv(4 * c, c) for c in (256, 128))
        self.downs = nn.ModuleList(Down(c, c) for c in (128, 256))
        self.elans = nn.ModuleList(Elan(2 * c, c, c, neck=True) for c in (256, 128, 256, 512))
        self.heads = nn.ModuleList(
            nn.Sequential(Conv(c, 2 * c, 3), nn.Conv2d(2 * c, OUTPUTS, 1)) for c in (128, 256, 512)
        )

    def forward(self, pictures: Tensor) -> list[Tensor]:
        p5 = self.to5(p4 := self.to4(p3 := self.to3(pictures)))
        p4 = self.elans[0](torch.cat([self.sides[0](p4), self.ups[0](p5)], 1))
        p3 = self.elans[1](torch.cat([self.sides[1](p3), self.ups[1](p4)], 1))
        p4 = self.elans[2](torch.cat([self.downs[0](p3), p4], 1))
        p5 = self.elans[3](torch.cat([self.downs[1](p4), p5], 1))
        return [head(level) for head, level in zip(self.heads, (p3, p4, p5), strict=True)]


@torch.inference_mode()
def main(video: Path) -> None:
    model = FullYoloV7().eval()
    model(torch.zeros(1, 3, *reversed(INPUT_PX)))
    start_s = time.perf_counter()
    with Reader(Piece(video)) as reader:
        for frame in islice(reader, FRAMES):
            model(torch.from_numpy(cv2.resize(frame.rgb(), INPUT_PX)).permute(2, 0, 1)[None] / 255)
    millions = sum(weights.numel() for weights in model.parameters()) / 1e6
    print(f"Full-size YOLOv7 ({millions:.1f} M parameters): {FRAMES / (time.perf_counter() - start_s):.1f} frames/s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
