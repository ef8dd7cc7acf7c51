"""Power or precision, from the pose of the hand while it holds."""

import numpy as np

from detection.grasps.paths import opening
from detection.results import Floats, GraspType

LITTLE_TIP = 20
MIN_POSED_SHARE = 0.5  # of the hold
# In palm lengths, from the training and validation clips. Between these limits the type is unknown.
MAX_PINCH, MIN_WRAP = 0.35, 0.75  # thumb tip to index tip
MAX_TOGETHER, MIN_APART = 0.15, 0.25  # how much farther from the thumb the little finger is than the index


def grasp_type(world_landmarks: Floats) -> GraspType:
    """From the (N, 21, 3) landmarks of a hold. A power grasp is wide, or all of its fingers close alike."""
    posed = world_landmarks[np.isfinite(world_landmarks[:, 0, 0])]
    if len(posed) <= MIN_POSED_SHARE * len(world_landmarks):
        return GraspType.UNKNOWN
    width = np.median(opening(posed))
    little_apart = np.median(opening(posed, LITTLE_TIP)) - width
    if width >= MIN_WRAP or little_apart <= MAX_TOGETHER:
        return GraspType.POWER
    return GraspType.PRECISION if width <= MAX_PINCH and little_apart >= MIN_APART else GraspType.UNKNOWN
