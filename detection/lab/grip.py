"""Fits the grip reading to the landmark model's features of labelled hands."""

from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import cv2
import numpy as np
import torch
from torch import nn

from detection.hands.boxes import sizes
from detection.hands.detect import Detections
from detection.hands.landmarks import Landmarker
from detection.lab.examples import Label, Labelled, load
from detection.lab.footage import model_labelled
from detection.lab.recipe import real
from detection.phantom.scene import Scene
from detection.phantom.script import Script
from detection.results import Floats, Side

type Readings = list[tuple[Floats, bool]]  # a hand's features, and whether it holds something

SEEDS, FRAMES_A_SEED = range(200, 360), 10
# Chosen by cross-validation over sources, like the shares in `fit_grip`.
HIDDEN, DROPOUT, DECAY = 64, 0.6, 2.0
STEPS, BATCH, LEARNING_RATE = 1500, 128, 2e-3
DOUBT = 0.05  # the share of labels taken to be wrong
MIN_SPREAD = 0.02  # keeps a channel that is nearly always off from being blown up
FAR_HAND_PX = (28, 70)  # a hand at arm's length, through a wide lens or in a small video
BOX_ERROR = 0.06  # of the hand's size, for each edge: about the detector's


def fit_grip(footage: Path, data: Path) -> Floats:
    """`data` is the folder that `recipe.prepare` wrote.

    Single frames bring the variety. Runs of frames through a grasp show the hand that is at an object but not on it.
    """
    parts = (load(real(data)), 1.0), (load(model_labelled(footage, "grips")), 0.5), (_rendered(), 0.5)
    return train([(list(readings(pictures)), share) for pictures, share in parts])


def readings(pictures: Iterable[Labelled]) -> Iterator[tuple[Floats, bool]]:
    """Of each clear hand that the landmark model accepts: as it is, and from afar with its box a little off."""
    rng = np.random.default_rng(0)
    for pixels, labels in pictures:
        if not (hands := [hand for hand in labels if hand.clear and hand.holding is not None]):
            continue
        boxes, right = np.array([hand.box for hand in hands]), np.array([hand.side == Side.RIGHT for hand in hands])
        zoom = min(1, rng.uniform(*FAR_HAND_PX) / float(sizes(boxes).mean()))
        far = np.asarray(cv2.resize(pixels, None, fx=zoom, fy=zoom, interpolation=cv2.INTER_AREA), np.uint8)
        sure = np.ones(len(hands))
        for picture, error in ((pixels, 0), (far, BOX_ERROR)):
            found = Detections(rng.normal(boxes, error * sizes(boxes)[:, None]), sure, right * sure, sure, sure)
            features = Landmarker((pixels.shape[1], pixels.shape[0]))(picture, 0, found).features
            read = zip(features, hands, strict=True)
            yield from ((row, bool(hand.holding)) for row, hand in read if np.isfinite(row[0]))


def train(parts: Sequence[tuple[Readings, float]], steps: int = STEPS) -> Floats:
    """The weights for `grip_chance`, from sets of readings and the share of each in a batch.

    Holding and empty hands weigh the same in each set, so that 0.5 is even odds however its labels were gathered.
    """
    roots = torch.tensor(np.sqrt([features for part, _ in parts for features, _ in part]), dtype=torch.float32)
    labels = [np.array([holding for _, holding in part], int) for part, _ in parts]
    shares = np.concatenate([share / np.bincount(each)[each] for each, (_, share) in zip(labels, parts, strict=True)])
    targets = torch.tensor(np.concatenate(labels)).float().clip(DOUBT, 1 - DOUBT)
    mean, spread = roots.mean(dim=0), roots.std(dim=0) + MIN_SPREAD

    torch.manual_seed(0)
    hidden, answer = nn.Linear(roots.shape[1], HIDDEN), nn.Linear(HIDDEN, 1, bias=False)
    network = nn.Sequential(nn.Dropout(DROPOUT), hidden, nn.ReLU(), answer)
    optimizer = torch.optim.AdamW(network.parameters(), weight_decay=DECAY)
    for step, batch in enumerate(torch.multinomial(torch.tensor(shares), steps * BATCH, True).split(BATCH)):
        optimizer.param_groups[0]["lr"] = LEARNING_RATE * (1 - step / steps)
        optimizer.zero_grad()
        odds = network((roots[batch] - mean) / spread)[:, 0]
        torch.autograd.backward(nn.functional.binary_cross_entropy_with_logits(odds, targets[batch]))
        optimizer.step()
    scaled = hidden.weight.T / spread[:, None]
    return np.asarray(torch.vstack([scaled, hidden.bias - mean @ scaled, answer.weight]).detach(), np.float16)


def _rendered() -> Iterator[Labelled]:
    """The working hand in the course of its repetitions."""
    for seed in SEEDS:
        scene, rng = Scene(Script.random(seed)), np.random.default_rng(seed)
        repetitions = scene.performance.repetitions
        for index in rng.integers(len(repetitions), size=FRAMES_A_SEED):
            time_s = rng.uniform((repetitions[index].start_s or 0) - 0.3, repetitions[index].end_s or 0)
            pixels, (hand, *_) = scene.draw(int(scene.time_s.searchsorted(time_s)))
            if hand:
                yield pixels, (Label(tuple(hand.box), hand.side, holding=hand.holding),)
