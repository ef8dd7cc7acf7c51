import numpy as np
import pytest

from detection.grasps.kinds import grasp_type


def hold(gap, ring, little, posed=10):
    """Ten frames. In palm lengths: thumb to index, the ring finger's tip to the wrist, and the little finger's span."""
    landmarks = np.zeros((10, 21, 3))
    landmarks[:, [9, 8, 16, 20], 0] = 0.09 * np.array([1, gap, ring, little])
    landmarks[posed:] = np.nan
    return landmarks


@pytest.mark.parametrize(
    ("landmarks", "expected"),
    [
        (hold(0.2, 0.9, 0.45), "precision"),
        (hold(0.2, 1.3, 0.8), "precision"),
        (hold(0.5, 1.45, 0.55), "power"),
        (hold(0.9, 1.2, 0.7), "power"),
        (hold(0.5, 1.25, 0.55), "unknown"),
        (hold(0.2, 0.9, 0.45, posed=4), "unknown"),
    ],
    ids=["pinch", "pinch with the little finger out", "round a ball", "wide", "in between", "fingers hidden"],
)
def test_the_grasp_type_comes_from_the_fingers(landmarks, expected):
    assert grasp_type(landmarks) == expected
