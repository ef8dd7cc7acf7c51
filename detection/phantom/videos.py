"""A script's video, and the analysis that a faultless engine would make of it."""

from collections.abc import Sequence
from pathlib import Path

import cv2
import numpy as np
from av import VideoFrame
from av.video.reformatter import ColorRange, Colorspace

from detection.phantom.labels import Label
from detection.phantom.scene import Scene
from detection.phantom.script import Script
from detection.results import Analysis, Exercise, Frames, Hands
from detection.video import Frame, Writer

MODEL = "synthetic truth"


def write_video(script: Script, path: Path) -> Analysis:
    """Writes an H.264 MP4. The boxes of the answer hold exactly what shows of each hand."""
    scene, labels = Scene(script), []
    with Writer(path) as writer:
        for frame, time_s in enumerate(scene.time_s.tolist()):
            rgb, seen = scene.draw(frame)
            picture = VideoFrame.from_ndarray(
                np.asarray(cv2.cvtColor(rgb, cv2.COLOR_RGB2YUV_I420), np.uint8), "yuv420p"
            )
            picture.colorspace, picture.color_range = Colorspace.ITU601, ColorRange.MPEG
            writer.write(Frame(time_s, 1 / script.frame_rate, picture))
            labels.append(seen)
    return _analysis(scene, labels)


def truth(script: Script) -> Analysis:
    """The same answer with nothing drawn, except that the boxes also hold the hidden parts of each hand."""
    scene = Scene(script)
    return _analysis(scene, [scene.unhidden_labels(frame) for frame in range(len(scene.time_s))])


def _analysis(scene: Scene, labels: Sequence[Sequence[Label | None]]) -> Analysis:
    script, time_s, repetitions = scene.script, scene.time_s, scene.performance.repetitions
    events_s = [event_s for each in repetitions for event_s in (each.start_s, each.end_s) if event_s is not None]
    return Analysis(
        *script.size_px,
        duration_s=len(time_s) / script.frame_rate,
        model=MODEL,
        frames=Frames(time_s, np.array([scene.camera_movement(frame) for frame in range(len(time_s))])),
        hands=_hands(labels),
        repetitions=tuple(repetitions),
        exercises=(Exercise(script.side, events_s[0], events_s[-1]),) if repetitions else (),
    )


def _hands(labels: Sequence[Sequence[Label | None]]) -> Hands:
    rows = [(frame, track, hand) for frame, seen in enumerate(labels) for track, hand in enumerate(seen) if hand]
    hands = [hand for *_, hand in rows]
    return Hands(
        frame=np.array([frame for frame, *_ in rows], int),
        track=np.array([track for _, track, _ in rows], int),
        side=np.array([hand.side for hand in hands], str),
        owner=np.array([hand.owner for hand in hands], str),
        score=np.ones(len(hands)),
        box=np.reshape([hand.box for hand in hands], (-1, 4)),
        filled=np.zeros(len(hands), bool),
        shift=np.full((len(hands), 2), np.nan),
        landmarks=np.reshape([hand.landmarks for hand in hands], (-1, 21, 2)),
        world_landmarks=np.reshape([hand.world_landmarks for hand in hands], (-1, 21, 3)),
    )
