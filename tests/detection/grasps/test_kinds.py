import numpy as np
import pytest

from detection.grasps.kinds import grasp_type


def hold(index, little, posed=10):
    """Ten frames with the fingertips this many palm lengths from the thumb's."""
    landmarks = np.zeros((10, 21, 3))
    landmarks[:, [9, 8, 20], 0] = 0.09 * np.array([1, index, little])
    landmarks[posed:] = np.nan
    return landmarks


@pytest.mark.parametrize(
    ("landmarks", "expected"),
    [
        (hold(0.2, 0.7), "precision"),
        (hold(0.9, 1.2), "power"),
        (hold(0.3, 0.35), "power"),
        (hold(0.55, 0.9), "unknown"),
        (hold(0.2, 0.7, posed=4), "unknown"),
    ],
    ids=["pinch", "round a bottle", "round a handle", "in between", "fingers hidden"],
)
def test_the_grasp_type_comes_from_the_fingers(landmarks, expected):
    assert grasp_type(landmarks) == expected
