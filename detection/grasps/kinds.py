"""Power or precision, from the pose of the hand while it holds."""

import numpy as np

from detection.grasps.paths import apart, opening
from detection.results import Floats, GraspType

WRIST, RING_TIP, LITTLE_KNUCKLE, LITTLE_TIP = 0, 16, 17, 20
MIN_POSED_SHARE = 0.5  # of the hold
# In palm lengths, from the training and validation clips and phantom exercises.
MIN_WIDE = 0.88  # thumb tip to index tip: no pinch is as wide
MAX_TUCKED, MIN_WRAPPED = 0.62, 0.86  # between them the type is unknown


def grasp_type(world_landmarks: Floats) -> GraspType:
    """From the (N, 21, 3) landmarks of a hold.

    In a power grasp the last two fingers bend round the object. In a precision one they have no part in it: the ring
    finger is tucked towards the wrist, or the little finger stays straight.
    """
    posed = world_landmarks[np.isfinite(world_landmarks[:, 0, 0])]
    if len(posed) <= MIN_POSED_SHARE * len(world_landmarks):
        return GraspType.UNKNOWN
    wrap = np.median(apart(posed, RING_TIP, WRIST) - apart(posed, LITTLE_TIP, LITTLE_KNUCKLE))
    if wrap >= MIN_WRAPPED or np.median(opening(posed)) >= MIN_WIDE:
        return GraspType.POWER
    return GraspType.PRECISION if wrap <= MAX_TUCKED else GraspType.UNKNOWN
