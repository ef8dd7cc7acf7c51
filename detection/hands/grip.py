"""Whether a hand grips an object, read from the landmark model's features of it.

That model has seen far more hands than the detector has, so this costs nothing and is the better of the two readings.
"""

from functools import cache
from pathlib import Path

import numpy as np

from detection import models
from detection.results import Floats

WEIGHTS = Path(models.__file__).with_name("weights") / "grip.npy"  # from `rehab lab grip`


def grip_chance(features: Floats) -> Floats:
    """(N,) from (N, FEATURES), and NaN from NaN."""
    weights = _weights()
    return np.asarray(0.5 + np.tanh((features @ weights[:-1] + weights[-1]) / 2) / 2)


@cache
def _weights() -> Floats:
    return np.asarray(np.load(WEIGHTS))
