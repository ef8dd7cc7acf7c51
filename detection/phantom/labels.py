"""The exact answer for one hand in one picture."""

from dataclasses import dataclass

import cv2
import numpy as np

from detection.phantom.arm import Posture
from detection.phantom.raster import Raster
from detection.results import Floats, Owner, Side

PIXEL_CORNERS = np.array([(0, 0), (0, 1), (1, 0), (1, 1)], np.int32)


@dataclass(frozen=True)
class Label:
    side: Side
    owner: Owner
    holding: bool
    outline: Floats  # (K, 2): the convex hull of what shows of the hand, up to the wrist
    landmarks: Floats  # (21, 2), hidden ones too
    visible: float  # the share of the landmarks that are inside the picture and behind no other thing

    @property
    def box(self) -> Floats:
        return np.hstack([self.outline.min(axis=0), self.outline.max(axis=0)])


def label(raster: Raster, posture: Posture) -> Label | None:
    """None when no pixel of the hand shows."""
    mask = raster.beyond_wrist(posture.flesh)
    contours, _ = cv2.findContours(mask, cv2.RETR_EXTERNAL, cv2.CHAIN_APPROX_SIMPLE)
    if not contours:
        return None
    outline = cv2.convexHull((np.vstack(contours) + PIXEL_CORNERS).reshape(-1, 2))[:, 0].astype(np.float32)
    landmarks = raster.camera.project(posture.landmarks)
    columns, rows = landmarks[((landmarks >= 0) & (landmarks < mask.shape[::-1])).all(axis=1)].astype(int).T
    visible = float(mask[rows, columns].sum()) / len(landmarks)
    return Label(posture.arm.side, posture.arm.owner, posture.holding, outline, landmarks, visible)
