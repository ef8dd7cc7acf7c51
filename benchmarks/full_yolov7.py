"""The published set-up: full-size YOLOv7 at 640 px in plain PyTorch. Untrained, as its weights cost the same time.

Prints its frames a second on a video's first frames, with decoding and no landmarks. It takes a GPU if there is one.
"""

import sys
import time
from itertools import islice
from pathlib import Path

import cv2
import torch

from detection.lab.loop import best_device
from detection.lab.methods.yolov7 import yolov7
from detection.video import Piece, Reader

FRAMES = {"cpu": 20, "cuda": 400}
INPUT_PX = (640, 384)  # 16:9, padded to the coarsest stride.


@torch.inference_mode()
def main(video: Path) -> None:
    device = best_device()
    model, frames = yolov7().eval().to(device), FRAMES[device.type]
    layers = model.body.layers  # In float32, as published.

    def look(picture: torch.Tensor) -> list[torch.Tensor]:
        levels = layers(picture.to(device).permute(2, 0, 1)[None] / 255)
        return [head(level).cpu() for head, level in zip(model.heads, levels, strict=True)]

    look(torch.zeros(*reversed(INPUT_PX), 3))
    start_s = time.perf_counter()
    with Reader(Piece(video)) as reader:
        for frame in islice(reader, frames):
            look(torch.from_numpy(cv2.resize(frame.rgb(), INPUT_PX)))
    millions = sum(weights.numel() for weights in model.parameters()) / 1e6
    print(f"Full-size YOLOv7 ({millions:.1f} M parameters): {frames / (time.perf_counter() - start_s):.1f} frames/s")


if __name__ == "__main__":
    main(Path(sys.argv[1]))
