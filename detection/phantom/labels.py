"""The exact answer for one hand in one picture."""

from dataclasses import dataclass

import cv2
import numpy as np

from detection.phantom.arm import Posture
from detection.phantom.camera import Camera
from detection.phantom.raster import Raster
from detection.phantom.space import moved
from detection.results import Flags, Floats, Owner, Side

PIXEL_CORNERS = np.array([(0, 0), (0, 1), (1, 0), (1, 1)], np.int32)
OCTAGON = np.column_stack([wave(np.arange(8) * np.pi / 4) for wave in (np.cos, np.sin)])


@dataclass(frozen=True)
class Label:
    side: Side
    owner: Owner
    holding: bool
    outline: Floats  # (K, 2): the convex hull of what shows of the hand, up to the wrist
    landmarks: Floats  # (21, 2), hidden ones too
    world_landmarks: Floats  # (21, 3): metres from the hand's centre; x to the right, y down, z away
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
    landmarks = raster.camera.project(posture.landmarks)
    columns, rows = landmarks[_inside(raster.camera, landmarks)].astype(int).T
    return _label(
        raster.camera, posture, np.vstack(contours) + PIXEL_CORNERS, landmarks, int(mask[rows, columns].sum())
    )


def unhidden_label(camera: Camera, posture: Posture) -> Label | None:
    """From the joints alone, as if nothing stood before the hand. None when it is out of the picture."""
    skeleton = posture.arm.skeleton
    landmarks = camera.project(posture.landmarks)
    if not (inside := int(_inside(camera, landmarks).sum())):
        return None
    radii_m = (skeleton.radii_m * (1.1, 1, 1, 0.6)).ravel()  # a tip's landmark is already half way to the skin
    heel = moved(posture.hand, np.array([(-8, 14, -2), (20, 26, -9)]) * skeleton.size / 1000)
    centres_px, radii_px = camera.project_spheres(
        np.vstack([heel, posture.landmarks[1:]]), np.append([0.018 * skeleton.girth] * 2, radii_m)
    )
    rims = np.clip(centres_px[:, None] + radii_px[:, None, None] * OCTAGON, 0, 2 * camera.lens.centre_px)
    return _label(camera, posture, rims, landmarks, inside)


def _inside(camera: Camera, points_px: Floats) -> Flags:
    return np.asarray(((points_px >= 0) & (points_px < 2 * camera.lens.centre_px)).all(axis=1))


def _label(camera: Camera, posture: Posture, points_px: Floats, landmarks: Floats, showing: int) -> Label:
    outline = np.asarray(cv2.convexHull(points_px.reshape(-1, 2).astype(np.float32))[:, 0], np.float32)
    right, away, up = ((posture.landmarks - posture.landmarks.mean(axis=0)) @ camera.placement[:3, :3]).T
    arm, world = posture.arm, np.column_stack([right, -up, away])
    return Label(arm.side, arm.owner, posture.holding, outline, landmarks, world, showing / len(landmarks))
