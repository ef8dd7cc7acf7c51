"""Everything that is read from the pictures of one piece of video."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np

from detection.hands.camera import motion
from detection.hands.choose import open_detector
from detection.hands.detect import Detections
from detection.hands.grip import grip_chance
from detection.hands.landmarks import Landmarker, Poses
from detection.observations import Observations, Sightings
from detection.results import Frames, Pixels
from detection.snapshots import Shelf, Shelved, Snapshots, compressed, is_due, reduced
from detection.spill import Spool
from detection.video import Frame

MIN_BATCH = 8  # Doing one thing to several frames in a row keeps its code and weights in the processor's cache.


class Observer:
    """Looks at the pictures in order, and keeps what it sees."""

    def __init__(self, size_px: tuple[int, int], weights: Path) -> None:
        self._size_px = size_px
        self._detector, self._landmarker = open_detector(size_px, weights), Landmarker(size_px)
        self.batch_size = max(MIN_BATCH, self._detector.batch_size)
        self._frames, self._sightings = Spool(), Spool()
        self._snapshots: dict[int, Shelved] = {}
        self._shelf = Shelf()
        self._count = 0
        self._first: Pixels = np.zeros((0, 0), np.uint8)
        self._latest = self._first

    def watch(self, frames: Sequence[Frame], start_s: float) -> None:
        """The next frames of a piece that starts at `start_s` in its file. Fastest with `batch_size` of them."""
        pictures = [self._picture(frame) for frame in frames]
        smalls = [reduced(picture) for picture in pictures]
        found = self._detector.batch(pictures, [frame.since_seam for frame in frames])
        poses = []
        for row, frame in enumerate(frames):
            poses.append(self._landmarker.watch(frame, start_s + frame.time_s, found[row]))
            if is_due(start_s + frame.time_s, frame.duration_s):
                self._snapshots[self._count + row] = self._shelf.put(compressed(smalls[row]))
        self._note([frame.time_s for frame in frames], smalls, found, Poses.join(poses))

    def look(self, still: Pixels) -> None:
        found = self._detector(still)
        self._note([0.0], [reduced(still)], [found], self._landmarker(still, 0.0, found))

    def _picture(self, frame: Frame) -> Pixels:
        """The smaller copy, if the detector would shrink that too."""
        width_px, height_px = self._detector.input_px
        halves = frame.picture.width >= 2 * width_px and frame.picture.height >= 2 * height_px
        return frame.half_rgb() if halves else frame.rgb()

    def _note(self, times_s: list[float], smalls: list[Pixels], found: list[Detections], poses: Poses) -> None:
        """`poses` has a row for each hand in `found`."""
        greys = [np.asarray(cv2.cvtColor(small, cv2.COLOR_RGB2GRAY), np.uint8) for small in smalls]
        steps = zip([self._latest, *greys], greys, found, strict=False)
        moves = [motion(before, now, hands.box, self._size_px) for before, now, hands in steps]
        cameras, shifts = zip(*moves, strict=True)

        self._frames.add(Frames(np.array(times_s), np.array(cameras)).columns())
        self._sightings.add(
            Sightings(
                frame=self._count + np.arange(len(found)).repeat([len(hands) for hands in found]),
                shift=np.concatenate(shifts),
                grip=grip_chance(poses.features),
                landmarks=poses.landmarks,
                world_landmarks=poses.world_landmarks,
                **poses.second_opinion(Detections.join(found)).columns(),
            ).columns()
        )
        self._first, self._latest = self._first if self._count else greys[0], greys[-1]
        self._count += len(found)

    def observations(self, duration_s: float) -> Observations:
        return Observations(
            *self._size_px,
            duration_s=duration_s,
            model=self._detector.name,
            frames=Frames(**self._frames.columns()),
            sightings=Sightings(**self._sightings.columns()),
            snapshots=Snapshots.of(self._snapshots),
            ends=np.stack([self._first, self._latest]),
        )
