"""The playback copy with the analysis drawn on it."""

import math
from collections.abc import Sequence
from dataclasses import replace
from pathlib import Path

import cv2
import numpy as np

from detection.results import Analysis, Floats, Outcome, Owner, Pixels, Side
from detection.skeleton import BONES, SIDE_COLOURS, hand_colour
from detection.video import Piece, Reader, Writer
from detection.video.frame import from_rgb

SAME_FRAME_S = 0.002  # well under any frame's length, and above any rounding of its time
FONT, FONT_SCALE, PADDING_PX, LINE_PX = cv2.FONT_HERSHEY_SIMPLEX, 0.6, 5, 2
SUBPIXEL_BITS = 4  # without them a slow hand's skeleton jumps from pixel to pixel
WHITE, BLACK = (255, 255, 255), (0, 0, 0)


def write_annotated(
    playback: Path,
    analysis: Analysis,
    out: Path,
    *,
    start_s: float = 0,
    end_s: float | None = None,
    excluded: Sequence[tuple[float, float]] = (),
) -> None:
    """Repetitions count from `start_s`. No picture is shown within the `excluded` (start_s, end_s) ranges."""
    with Reader(Piece(playback, start_s, end_s)) as reader, Writer(out) as writer:
        for frame in reader:
            time_s, rgb = reader.start_s + frame.time_s, frame.rgb()
            if any(first_s - SAME_FRAME_S <= time_s < last_s for first_s, last_s in excluded):
                rgb[:] = 0
                _label(rgb, "Excluded", 0, 0, SIDE_COLOURS[Side.UNKNOWN])
            else:
                draw_hands(rgb, analysis, time_s)
                _draw_counts(rgb, analysis, start_s, time_s)
            writer.write(replace(frame, picture=from_rgb(rgb)))


def write_annotated_picture(picture: Pixels, analysis: Analysis, out: Path) -> None:
    """A JPEG of a still picture, at its own size."""
    rgb = picture.copy()
    draw_hands(rgb, analysis, 0)
    out.write_bytes(jpeg(rgb))


def jpeg(rgb: Pixels) -> bytes:
    return cv2.imencode(".jpg", cv2.cvtColor(rgb, cv2.COLOR_RGB2BGR))[1].tobytes()


def annotated_frame(playback: Path, analysis: Analysis, time_s: float) -> Pixels:
    """The frame that is on screen at `time_s`, as RGB."""
    shown_s = float(analysis.frames.time_s[_frame_at(analysis, time_s)])
    with Reader(Piece(playback, shown_s)) as reader:
        rgb = next(iter(reader)).rgb()
    draw_hands(rgb, analysis, shown_s)
    return rgb


def draw_hands(rgb: Pixels, analysis: Analysis, time_s: float) -> None:
    """Draws in place, on a picture of any size."""
    frame = _frame_at(analysis, time_s)
    first, last = np.searchsorted(analysis.hands.frame, np.array([frame, frame + 1], analysis.hands.frame.dtype))
    hands = analysis.hands[first:last]
    scale = np.array([rgb.shape[1] / analysis.width_px, rgb.shape[0] / analysis.height_px])
    for side, owner, box, landmarks in zip(hands.side, hands.owner, hands.box, hands.landmarks, strict=True):
        colour = hand_colour(Side(side), Owner(owner))
        (x1, y1), (x2, y2) = np.round(box.reshape(2, 2) * scale).astype(int).tolist()
        cv2.rectangle(rgb, (x1, y1), (x2, y2), _channels(colour), LINE_PX)
        if np.isfinite(landmarks).all():
            _draw_skeleton(rgb, landmarks * scale, colour)
        _label(rgb, _name(Side(side), Owner(owner)), x1, y1, colour)


def _frame_at(analysis: Analysis, time_s: float) -> int:
    return max(0, int(np.searchsorted(analysis.frames.time_s, time_s + SAME_FRAME_S)) - 1)


def _name(side: Side, owner: Owner) -> str:
    if owner == Owner.OTHER:
        return "Other person"
    return "Side unknown" if side == Side.UNKNOWN else side.capitalize()


def _draw_skeleton(rgb: Pixels, landmarks: Floats, colour: str) -> None:
    points = np.round(landmarks * 2**SUBPIXEL_BITS).astype(np.int32)
    cv2.polylines(rgb, list(points[np.array(BONES)]), False, _channels(colour), LINE_PX, cv2.LINE_AA, SUBPIXEL_BITS)
    for point in points.tolist():
        cv2.circle(rgb, point, LINE_PX << SUBPIXEL_BITS, WHITE, cv2.FILLED, cv2.LINE_AA, SUBPIXEL_BITS)


def _draw_counts(rgb: Pixels, analysis: Analysis, start_s: float, time_s: float) -> None:
    """A repetition counts at its release. A hand with none in the whole video gets no count, rather than a zero."""
    for side, x in ((Side.LEFT, 0), (Side.RIGHT, rgb.shape[1])):
        if attempts := [repetition for repetition in analysis.repetitions if repetition.side == side]:
            whole = [each for each in attempts if each.outcome == Outcome.COMPLETED and not each.partial]
            count = sum(start_s < (each.release_s or math.inf) <= time_s + SAME_FRAME_S for each in whole)
            _label(rgb, f"{side.capitalize()} repetitions: {count}", x, 0, SIDE_COLOURS[side])


def _label(rgb: Pixels, text: str, x: int, bottom: int, colour: str) -> None:
    """Moved as far as needed to stay in the picture."""
    (text_width, text_height), descent = cv2.getTextSize(text, FONT, FONT_SCALE, 1)
    width, height = text_width + 2 * PADDING_PX, text_height + descent + PADDING_PX
    x, top = max(0, min(x, rgb.shape[1] - width)), max(0, bottom - height)
    cv2.rectangle(rgb, (x, top), (x + width, top + height), _channels(colour), cv2.FILLED)
    ink = WHITE if colour == SIDE_COLOURS[Side.LEFT] else BLACK
    cv2.putText(rgb, text, (x + PADDING_PX, top + height - descent - 2), FONT, FONT_SCALE, ink, 1, cv2.LINE_AA)


def _channels(colour: str) -> tuple[int, ...]:
    return tuple(bytes.fromhex(colour.removeprefix("#")))
