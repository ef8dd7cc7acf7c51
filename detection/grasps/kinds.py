"""Power or precision, from the pose of the hand while it holds."""

import numpy as np

from detection.grasps.paths import opening
from detection.results import Floats, GraspType

MIN_POSED_SHARE = 0.5  # of the hold
MAX_PINCH = 0.55  # palm lengths from thumb tip to index tip: about 5 cm, more than the cube and the cylinders
MIN_WRAP = 0.7  # less than the ball and the bottle
MAX_FIST = 1.0  # palm lengths from wrist to index tip, when the finger is curled round a handle


def grasp_type(world_landmarks: Floats) -> GraspType:
    """From the (N, 21, 3) landmarks of a hold."""
    posed = world_landmarks[np.isfinite(world_landmarks[:, 0, 0])]
    if len(posed) <= MIN_POSED_SHARE * len(world_landmarks):
        return GraspType.UNKNOWN
    index, palm = (np.linalg.norm(posed[:, point] - posed[:, 0], axis=1) for point in (8, 9))
    width = np.median(opening(posed))
    if width >= MIN_WRAP or np.median(index / palm) <= MAX_FIST:
        return GraspType.POWER
    return GraspType.PRECISION if width <= MAX_PINCH else GraspType.UNKNOWN
