"""Fits the grip reading: a logistic regression on the landmark model's features of labelled hands."""

from collections.abc import Iterable, Iterator
from pathlib import Path

import numpy as np
from scipy.optimize import minimize
from scipy.special import expit

from detection.hands.detect import Detections
from detection.hands.landmarks import Landmarker
from detection.lab.examples import Labelled, load, read_examples
from detection.results import Flags, Floats, Side

PARTS = ("clips", "photos", "exercises")  # of the detector's training data
SHRINKAGE = 0.04  # chosen on the validation clips
MIN_SPREAD = 0.02  # keeps a channel that is nearly always off from being blown up


def fit_grip(data: Path) -> Floats:
    """The weights of the features, then the bias. `data` is the folder that `recipe.prepare` wrote."""
    examples = [example for part in PARTS for example in read_examples(data / part / "labels.csv")]
    features, holding = zip(*readings(load(examples)), strict=True)
    return regress(np.array(features), np.array(holding))


def readings(pictures: Iterable[Labelled]) -> Iterator[tuple[Floats, bool]]:
    """Of each clear hand that the landmark model accepts. Every second picture is mirrored."""
    for number, (pixels, labels) in enumerate(pictures):
        if not (hands := [hand for hand in labels if hand.clear and hand.holding is not None]):
            continue
        boxes, right = np.array([hand.box for hand in hands]), np.array([hand.side == Side.RIGHT for hand in hands])
        if number % 2:
            boxes[:, [0, 2]] = pixels.shape[1] - boxes[:, [2, 0]]
            pixels, right = np.ascontiguousarray(pixels[:, ::-1]), ~right
        sure = np.ones(len(hands))
        found = Detections(boxes, sure, right * sure, sure, sure)
        features = Landmarker((pixels.shape[1], pixels.shape[0]))(pixels, 0, found).features
        yield from ((row, bool(hand.holding)) for row, hand in zip(features, hands, strict=True) if np.isfinite(row[0]))


def regress(features: Floats, holding: Flags, shrinkage: float = SHRINKAGE) -> Floats:
    """Holding and empty hands weigh the same in all, so that 0.5 is even odds however the labels were gathered."""
    mean, spread = features.mean(axis=0), features.std(axis=0) + MIN_SPREAD
    inputs = np.column_stack([(features - mean) / spread, np.ones(len(features))])
    shares = np.where(holding, 0.5 / holding.sum(), 0.5 / (~holding).sum())

    def cost(weights: Floats) -> tuple[float, Floats]:
        odds = inputs @ weights
        loss = shares @ (np.logaddexp(0, odds) - holding * odds) + shrinkage * weights @ weights / 2
        return float(loss), (shares * (expit(odds) - holding)) @ inputs + shrinkage * weights

    weights = minimize(cost, np.zeros(inputs.shape[1]), jac=True, method="L-BFGS-B", tol=1e-6).x
    return np.append(weights[:-1] / spread, weights[-1] - weights[:-1] @ (mean / spread)).astype(np.float32)
