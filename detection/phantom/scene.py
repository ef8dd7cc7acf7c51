"""Films a performance from the chest or the head."""

from functools import cached_property

import cv2
import numpy as np

from detection.phantom.camera import Camera, Lens
from detection.phantom.labels import Label, label, unhidden_label
from detection.phantom.paths import wobble
from detection.phantom.performance import Performance
from detection.phantom.raster import Light, Raster
from detection.phantom.room import Room
from detection.phantom.script import Mount, Script
from detection.phantom.space import X, Y, Z, shift, turn
from detection.results import Floats, Pixels

NECK_M = 0.12  # from the camera back to the point that it sways about
GAZE_PER_M = 18  # how far a head turns after the hand, in units of its sway
GRAIN_SPARE_PX = 64


class Scene:
    """Any frame can be drawn, in any order, and is the same each time."""

    def __init__(self, script: Script) -> None:
        acting, filming, self._decorating = np.random.default_rng(script.seed).spawn(3)
        self.script, self.performance = script, Performance(acting, script)
        self.time_s = self.performance.time_s
        self._light = Light.random(filming)
        self._blur_px, grain_levels = filming.uniform(0.5, 1.0), int(filming.uniform(2, 6))
        grain = filming.integers(0, grain_levels, [side + GRAIN_SPARE_PX for side in script.size_px[::-1]], np.uint8)
        self._grain = cv2.cvtColor(grain, cv2.COLOR_GRAY2RGBA)
        self._mount(filming)

    def camera(self, frame: int) -> Camera:
        return Camera(self._at_rest.lens, self._placements[frame])

    def draw(self, frame: int) -> tuple[Pixels, list[Label | None]]:
        """The RGB picture, and for each arm of the cast the label of what shows of its hand."""
        camera, postures = self.camera(frame), self.performance.postures(frame)
        bodies = [body for posture in postures for body in posture.bodies] + self.performance.things(frame)
        raster = Raster(camera, bodies)
        ground = self._room.picture(camera, [solid for body in bodies for solid in body.solids])
        picture = cv2.GaussianBlur(raster.shade(self._light, ground), (3, 3), self._blur_px)
        top, left = np.random.default_rng(frame).integers(GRAIN_SPARE_PX, size=2)
        picture = cv2.add(picture, self._grain[top:, left:][: picture.shape[0], : picture.shape[1]])
        rgb = np.asarray(cv2.cvtColor(picture, cv2.COLOR_RGBA2RGB), np.uint8)
        return rgb, [label(raster, posture) for posture in postures]

    def unhidden_labels(self, frame: int) -> list[Label | None]:
        return [unhidden_label(self.camera(frame), posture) for posture in self.performance.postures(frame)]

    def camera_movement(self, frame: int) -> Floats:
        return self._room.movement(self.camera(max(frame - 1, 0)), self.camera(frame))

    @cached_property
    def _room(self) -> Room:
        return Room(self._decorating, self._at_rest, self._light, self._widest_turn_deg)

    def _mount(self, rng: np.random.Generator) -> None:
        lens = Lens(*self.script.size_px, view_deg=rng.uniform(100, 118), bend=rng.uniform(0.5, 0.7))
        sway_deg = wobble(rng, self.time_s, (0.1, 0.6), 3) + 0.12 * wobble(rng, self.time_s, (1, 3), 3)
        sway_deg *= (1, 0.7, 0.4)
        if self.script.mount == Mount.HEAD:
            position, pitch_deg = (0, rng.uniform(0.02, 0.06), rng.uniform(0.34, 0.42)), rng.uniform(-51, -43)
            gaze_m = self.performance.wrist - self.performance.wrist.mean(axis=0)
            sway_deg[:, :2] += gaze_m[:, :2] * (-GAZE_PER_M, GAZE_PER_M / 2)
        else:
            position, pitch_deg = (0, rng.uniform(-0.01, 0.04), rng.uniform(0.09, 0.19)), rng.uniform(-18, -9)
        self._at_rest = Camera(lens, shift(position) @ turn(X, pitch_deg) @ turn(Y, rng.normal(0, 2)))
        yaw, pitch, roll = sway_deg.T * self.script.sway_deg
        sway = shift((0, -NECK_M, 0)) @ turn(Z, yaw) @ turn(X, pitch) @ turn(Y, roll) @ shift((0, NECK_M, 0))
        self._placements = self._at_rest.placement @ sway
        self._widest_turn_deg = min(1.4 * float(np.abs([yaw, pitch]).max()), 30)
