"""Trains a published method into a folder, and turns that folder into a detector."""

import json
from collections.abc import Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file
from torch import Tensor

from detection.hands.detect import shrink
from detection.lab import checkpoint, loop
from detection.lab.checkpoint import Budget
from detection.lab.examples import Example, Label
from detection.lab.methods.designs import DESIGNS
from detection.lab.methods.interface import Detector
from detection.lab.methods.lessons import Lessons, as_batch, zoom_to
from detection.lab.methods.network import SIDES, Hands
from detection.results import Pixels, Side

BATCH = 16
AVERAGE_DECAY = 0.9  # Short, so that a run of a few hundred steps keeps nothing of its random start.
RECORD = "run.json"


@dataclass(frozen=True)
class Record:
    """What a run is of. A run carries on only with the same."""

    method: str
    examples: int
    sided: bool  # False if its data names no sides, so that it cannot either.
    batch: int
    pretrained: bool

    @classmethod
    def of(cls, run: Path) -> Record:
        return cls(**json.loads((run / RECORD).read_text()))


def train(
    name: str,
    examples: Sequence[Example],
    run: Path,
    *,
    budget: Budget,
    report: loop.Report,
    batch: int = BATCH,
    pretrained: bool = False,
) -> None:
    """Trains until the run has spent `budget` in all."""
    design = DESIGNS[name]
    if pretrained and not design.imagenet:
        raise ValueError(f"No ImageNet weights fit {name}.")
    if not any(example.labels for example in examples):
        raise ValueError("The data has no labelled hand.")
    lessons = Lessons(examples, design)
    record = Record(name, len(examples), lessons.sided, batch, pretrained)
    if checkpoint.spent(run).steps and not ((run / RECORD).exists() and Record.of(run) == record):
        raise ValueError(f"{run} holds a run of another method, or with other data or settings. Name a new folder.")
    run.mkdir(parents=True, exist_ok=True)
    (run / RECORD).write_text(json.dumps(asdict(record)))

    torch.manual_seed(0)
    network, device = design.build(pretrained=True) if pretrained else design.build(), loop.best_device()

    def loss(_: float, rng: np.random.Generator) -> dict[str, Tensor]:
        pictures, targets = lessons.batch(batch, rng)
        return dict(network(pictures.to(device), [_on(device, hands) for hands in targets]))

    loop.fit(network, loss, run, budget=budget, report=report, peak_rate=design.peak_rate, average_decay=AVERAGE_DECAY)


def detector(name: str, run: Path) -> Detector:
    if not (run / checkpoint.WEIGHTS).exists() or not (run / RECORD).exists():
        raise ValueError(f"{run} holds no trained method. `rehab lab fit {name}` makes such a folder.")
    if (record := Record.of(run)).method != name:
        raise ValueError(f"{run} holds {record.method}, not {name}.")
    design, device = DESIGNS[name], loop.best_device()
    network = design.build().eval()
    network.load_state_dict(load_file(run / checkpoint.WEIGHTS))
    network.to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    sides = SIDES if record.sided else (Side.UNKNOWN, Side.UNKNOWN)

    @torch.inference_mode()
    def detect(picture: Pixels) -> list[Label]:
        extent = np.array(picture.shape[1::-1])
        cells = (extent * zoom_to(picture, design.side_px) / design.stride_px).round().clip(1).astype(int)
        width, height = (cells * design.stride_px).tolist()
        small = shrink(picture, (width, height))
        given = [_on(device, {"proposals": torch.tensor(design.propose(small))})] if design.propose else None
        found = network(as_batch([small]).to(device), given)[0]
        boxes = (found["boxes"].cpu().numpy() / ([width, height] * 2)).clip(0, 1) * np.tile(extent, 2)
        rows = zip(boxes.tolist(), found["labels"].tolist(), found["scores"].tolist(), strict=True)
        return [Label(tuple(box), sides[label - 1], score=score) for box, label, score in rows]

    return detect


def _on(device: torch.device, hands: Hands) -> Hands:
    return {key: tensor.to(device) for key, tensor in hands.items()}
