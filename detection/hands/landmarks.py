"""MediaPipe's landmark model on the detector's boxes.

The model wants a hand that points up. A box does not tell where a hand points, so each hand's heading is found by
trial and then carried from frame to frame. A left hand is shown to it in a mirror, so both sides are read alike.
"""

import math
from collections.abc import Callable
from dataclasses import dataclass, field
from functools import cache

import cv2
import numpy as np

from detection.hands.boxes import centres, overlaps, sizes
from detection.hands.detect import Detections
from detection.models import mediapipe
from detection.models.runtime import Network
from detection.results import Floats, Pixels, Table
from detection.video import Frame

CROP_PX = 224
CROP_OF_BOX = 1.55  # The hand fills about the share of the crop that it does in MediaPipe's own.
MIN_SCORE = 0.25  # Weaker boxes seldom hold a hand that the model accepts.
MIN_PRESENCE = 0.5  # MediaPipe's default.
INTERVAL_S = 0.1  # Ten poses a second. The tracker fills in between them.
STILL_SHARE = 0.1  # A hand whose box has no edge that moved this share of its size since its last pose skips one turn.
OPENING_STEP = 0.1  # A hand opens when it gains this many palm lengths in a turn. Chosen on the validation clips.
SAME_HAND_IOU = 0.2
MAX_TILT = math.radians(40)  # A pose read from a crop that was tilted more than this is read again.
HEADINGS = np.radians([0, 55, -55, 110, -110, 180])  # To try, from straight up and leaning inward first.
SIDE_WEIGHT, MAX_SIDE = 0.7, 0.98  # The say of its side beside the detector's, from other people's training hands.
TAPS = (-10, -5)  # Inner layers, which still see the object that the last one has learnt to ignore.
FEATURES = 672 + 1152  # Their channels.
WRIST, THUMB_TIP, INDEX_TIP, MIDDLE_KNUCKLE = 0, 4, 8, 9


@dataclass(frozen=True)
class Pose:
    presence: float
    right: float
    landmarks: Floats  # (21, 2)
    world_landmarks: Floats  # (21, 3)
    features: Floats  # (FEATURES,)

    @property
    def heading(self) -> float:
        """Where the hand points, in radians clockwise from up."""
        across, down = self.landmarks[MIDDLE_KNUCKLE] - self.landmarks[WRIST]
        return math.atan2(across, -down)

    @property
    def opening(self) -> float:
        """In palm lengths."""
        points = self.world_landmarks
        return math.dist(points[THUMB_TIP], points[INDEX_TIP]) / math.dist(points[WRIST], points[MIDDLE_KNUCKLE])


@dataclass(frozen=True)
class Poses(Table):
    """A row a detection. NaN for a hand that was not due or not accepted."""

    right: Floats  # (N,): the landmark model's own opinion of the side
    landmarks: Floats  # (N, 21, 2)
    world_landmarks: Floats  # (N, 21, 3)
    features: Floats  # (N, FEATURES)

    def second_opinion(self, found: Detections) -> Detections:
        """On other people's hands, the two models together name the side better than either. Not on the wearer's."""
        right = np.nan_to_num(self.right, nan=0.5).clip(1 - MAX_SIDE, MAX_SIDE)
        return found.leaning_right((right / (1 - right)) ** (SIDE_WEIGHT * (1 - found.wearer)))


POSE_SHAPES = ((), (21, 2), (21, 3), (FEATURES,))


@dataclass
class _Followed:
    box: Floats = field(default_factory=lambda: np.zeros(4))
    read_box: Floats = field(default_factory=lambda: np.zeros(4))
    read_turn: int = -2
    asked_turn: int = -2
    opening: float = math.nan  # as its latest turn began
    opens: bool = False
    heading: float | None = None
    misses: int = 0

    def is_due(self, turn: int) -> bool:
        """In the first frame of a turn, unless it is still. In every frame while it opens, since the peak is brief."""
        begins, self.asked_turn = turn != self.asked_turn, turn
        searching = 0 < self.misses < len(HEADINGS)
        return self.opens or (begins and (searching or turn != self.read_turn + 1 or not self._is_still()))

    def note(self, turn: int, pose: Pose | None, *, measured: bool) -> None:
        if turn != self.read_turn:
            before, self.opening = self.opening, pose.opening if pose else math.nan
            self.opens = measured and self.opening - before > OPENING_STEP
        self.read_turn, self.read_box = turn, self.box

    def _is_still(self) -> bool:
        return bool(np.abs(self.box - self.read_box).max() < STILL_SHARE * sizes(self.box))


class Landmarker:
    """Positions are in pixels of `size_px`, as the detector's are."""

    def __init__(self, size_px: tuple[int, int]) -> None:
        self._network = Network(mediapipe.path_of(mediapipe.HAND_LANDMARKS), (CROP_PX, CROP_PX), taps=TAPS)
        self._size_px = np.array(size_px)
        self._forget()

    def __call__(self, still: Pixels, time_s: float, found: Detections) -> Poses:
        return self._poses(lambda: still, time_s, found)

    def watch(self, frame: Frame, file_s: float, found: Detections) -> Poses:
        """Call it on the frames of one video in order. Turns run with the file, so they are the same in a piece."""
        if not frame.since_seam:
            self._forget()
        return self._poses(cache(frame.rgb), file_s, found)

    def _forget(self) -> None:
        self._followed: list[_Followed] = []
        self._tries = len(HEADINGS)  # The first picture may be the only one. Later, one try a turn is enough.

    def _poses(self, picture: Callable[[], Pixels], time_s: float, found: Detections) -> Poses:
        turn = math.floor(time_s / INTERVAL_S + 0.51)  # Its edges lie between frames, safe from rounding.
        poses = Poses(*(np.full((len(found), *shape), np.nan, np.float32) for shape in POSE_SHAPES))
        self._followed = self._match(found.box[found.score >= MIN_SCORE])
        for row, hand in enumerate(self._followed):
            if not hand.is_due(turn):
                continue
            pose = self._search(picture(), hand, chirality=1 if found.right[row] > 0.5 else -1)
            hand.note(turn, pose, measured=found.wearer[row] > 0.5)
            if pose:
                poses.right[row], poses.features[row] = pose.right, pose.features
                poses.landmarks[row], poses.world_landmarks[row] = pose.landmarks, pose.world_landmarks
        self._tries = 1
        return poses

    def _match(self, boxes: Floats) -> list[_Followed]:
        """What is remembered of the hand in each box."""
        overlap = overlaps(boxes, np.reshape([hand.box for hand in self._followed], (-1, 4)))
        matched = []
        for row, box in enumerate(boxes):
            hand = _Followed()
            if overlap[row].max(initial=0) > SAME_HAND_IOU:
                hand = self._followed[best := overlap[row].argmax()]
                overlap[:, best] = 0
            hand.box = box
            matched.append(hand)
        return matched

    def _search(self, picture: Pixels, hand: _Followed, chirality: int) -> Pose | None:
        """`chirality` is 1 for a right hand, and -1 for a left."""
        for _ in range(self._tries):
            # After a miss, the last good heading and a fresh guess take turns.
            if hand.heading is None:
                heading = -chirality * HEADINGS[hand.misses % len(HEADINGS)]
            else:
                guess = HEADINGS[(hand.misses // 2 + 1) % len(HEADINGS)] if hand.misses % 2 else 0
                heading = hand.heading - chirality * guess
            pose = self._read(picture, hand.box, heading, chirality)
            if pose.presence >= MIN_PRESENCE and math.cos(pose.heading - heading) < math.cos(MAX_TILT):
                pose = self._read(picture, hand.box, pose.heading, chirality)
            if pose.presence >= MIN_PRESENCE:
                hand.heading, hand.misses = pose.heading, 0
                return pose
            hand.misses += 1
        return None

    def _read(self, picture: Pixels, box: Floats, heading: float, chirality: int) -> Pose:
        turn = np.array([[math.cos(heading), -math.sin(heading)], [math.sin(heading), math.cos(heading)]])
        turn[:, 0] *= chirality
        linear = turn * (box[2:] - box[:2]).max() * CROP_OF_BOX / CROP_PX
        origin = centres(box) - linear.sum(1) * CROP_PX / 2
        to_picture = np.column_stack([linear, origin]) * (picture.shape[1::-1] / self._size_px)[:, None]
        to_picture[:, 2] += to_picture[:, :2].sum(1) / 2 - 0.5  # OpenCV counts from a pixel's centre, not its corner.
        crop = cv2.warpAffine(picture, to_picture, (CROP_PX, CROP_PX), flags=cv2.INTER_LINEAR | cv2.WARP_INVERSE_MAP)
        points, presence, right, world, features = self._network(np.asarray(crop))
        world = world.reshape(21, 3)
        world[:, :2] = world[:, :2] @ turn.T
        landmarks = points.reshape(21, 3)[:, :2] @ linear.T + origin
        return Pose(presence.item(), 0.5 + chirality * (right.item() - 0.5), landmarks, world, features)
