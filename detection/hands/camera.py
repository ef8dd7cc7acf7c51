"""How the background and each hand moved between two frames, from optical flow.

The answer depends on those two frames alone, so a recording gives the same one whether it is read whole or in pieces.
"""

import math

import cv2
import numpy as np

from detection.hands.boxes import centres
from detection.results import Floats, Pixels

CORNERS = 70
CORNER_QUALITY = 0.003  # of the best corner: low, because a table top has only faint marks
CORNER_SPACING = 1 / 14  # of the picture's size, so that one busy patch cannot outvote the rest
HAND_MARGIN = 0.3  # of its box on each side: keeps the wrist and what the hand holds out of the background
MIN_CORNERS = 8
# The motion is not known if the median corner misses the fit by more than these, at rest and when it moves this far.
# Parallax and a wide lens leave 2 to 8 px in a quick turn of the head, and a cut leaves over 15.
MAX_MISFIT_PX, AT_MOVE_PX = (2.0, 10.0), (0.0, 25.0)
HAND_POINTS = 0.15 * np.array([(x, y) for x in (-1, 0, 1) for y in (-1, 0, 1)])  # in widths and heights of its box
MIN_HAND_POINTS = 3
WINDOW_PX, LEVELS = (12, 12), 3  # follows up to about 50 px a frame
UNTIL = (cv2.TERM_CRITERIA_COUNT | cv2.TERM_CRITERIA_EPS, 10, 0.02)


def motion(before: Pixels, now: Pixels, boxes: Floats, size_px: tuple[int, int]) -> tuple[Floats, Floats]:
    """The (2, 3) similarity of the background, and the (N, 2) shift of the hand now in each box. NaN if not known.

    The pictures are small grey copies; boxes and answers are in pixels of `size_px`.
    """
    camera, shifts = np.full((2, 3), np.nan, np.float32), np.full((len(boxes), 2), np.nan, np.float32)
    if before.shape != now.shape:
        return camera, shifts
    zoom = size_px[0] / now.shape[1]
    boxes = boxes / zoom
    corners = _background_corners(now, boxes)
    on_hands = centres(boxes)[:, None] + HAND_POINTS * (boxes[:, None, 2:] - boxes[:, None, :2])
    origins = _traced(np.vstack([corners, *on_hands]), now, before)

    if (fit := _similarity(origins[: len(corners)], corners)) is not None:
        camera[:] = fit * [1, 1, zoom]
    for shift, moves in zip(shifts, on_hands - origins[len(corners) :].reshape(on_hands.shape), strict=True):
        if len(moves := moves[np.isfinite(moves[:, 0])]) >= MIN_HAND_POINTS:
            shift[:] = np.median(moves, axis=0) * zoom
    return camera, shifts


def _background_corners(picture: Pixels, boxes: Floats) -> Floats:
    """Sought at half size, which finds the same places in a quarter of the time."""
    half = cv2.pyrDown(picture)
    background = np.ones_like(half)
    margins = HAND_MARGIN * (boxes[:, 2:] - boxes[:, :2])
    for left, top, right, bottom in (np.hstack([boxes[:, :2] - margins, boxes[:, 2:] + margins]).clip(0) / 2).astype(
        int
    ):
        background[top:bottom, left:right] = 0
    spacing_px = CORNER_SPACING * math.sqrt(half.size)
    corners = cv2.goodFeaturesToTrack(half, CORNERS, CORNER_QUALITY, spacing_px, mask=background)
    return np.zeros((0, 2)) if corners is None else np.asarray(2 * corners.reshape(-1, 2), float)


def _traced(points: Floats, now: Pixels, before: Pixels) -> Floats:
    """Where each point was in the picture before. NaN where it was lost."""
    if not len(points):
        return points
    start = points.astype(np.float32)
    origins, found, _ = cv2.calcOpticalFlowPyrLK(
        now, before, start, start.copy(), winSize=WINDOW_PX, maxLevel=LEVELS, criteria=UNTIL, minEigThreshold=1e-5
    )
    return np.where(found.reshape(-1, 1), origins.reshape(-1, 2), np.nan)


def _similarity(origins: Floats, corners: Floats) -> Floats | None:
    """Least median of squares has no tolerance within which a slow forearm could pass for background."""
    found = np.isfinite(origins[:, 0])
    if found.sum() < MIN_CORNERS:
        return None
    origins, corners = origins[found], corners[found]
    fit, _ = cv2.estimateAffinePartial2D(origins, corners, method=cv2.LMEDS, refineIters=3)
    if fit is None:
        return None
    misfit_px, move_px = np.median(np.hypot(*(corners - [origins @ fit[:, :2].T + fit[:, 2], origins]).T), axis=0)
    return np.asarray(fit, float) if misfit_px <= np.interp(move_px, AT_MOVE_PX, MAX_MISFIT_PX) else None
