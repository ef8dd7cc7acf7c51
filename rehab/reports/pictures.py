"""A frame of each exercise for the PDF: the hand at work, with its overlay and with faces blurred."""

from collections import defaultdict
from collections.abc import Iterable
from uuid import UUID

import cv2
import numpy as np

from detection.faces import blur_faces
from detection.overlay import draw_hands
from detection.results import Analysis, Pixels
from detection.video import Piece, Reader
from rehab.recordings import storage
from rehab.recordings.models import Recording
from rehab.reports.report import ReportedExercise
from rehab.review.corrected import corrected_analysis

WIDTH_PX = 640  # about 190 dpi at half a page's width
JPEG_QUALITY = 80


def pictures_of(exercises: Iterable[ReportedExercise]) -> dict[UUID, bytes]:
    """JPEGs by the exercise's id. One whose hand was never seen has none."""
    wanted = defaultdict(list)
    for exercise in exercises:
        wanted[exercise.recording].append(exercise)

    pictures = {}
    for recording in Recording.objects.filter(pk__in=wanted).exclude(playback=""):
        if not (analysis := corrected_analysis(recording)):
            continue
        with storage.on_disk(recording.playback) as playback:
            for exercise in wanted[recording.pk]:
                if (time_s := telling_moment_s(exercise, analysis)) is not None:
                    with Reader(Piece(playback, time_s)) as reader:
                        pictures[exercise.id] = _printed(next(iter(reader)).rgb(), analysis, time_s)
    return pictures


def telling_moment_s(exercise: ReportedExercise, analysis: Analysis) -> float | None:
    """Mid-hold in the repetition of median length, or the nearest frame that shows the hand.

    A corrected analysis has no hand in an excluded range, so nothing that is excluded is ever printed.
    """
    hands = analysis.hands
    own = (hands.side == exercise.side) & (hands.owner == "wearer") & ~hands.filled
    seen_s = analysis.frames.time_s[hands.frame[own]]
    seen_s = seen_s[(exercise.start_s <= seen_s) & (seen_s <= exercise.end_s)]
    if not len(seen_s):
        return None
    aim_s = (exercise.start_s + exercise.end_s) / 2
    if counted := sorted((row for row in exercise.repetitions if row.counted), key=lambda row: row.time_s.value or 0):
        typical = counted[len(counted) // 2]
        aim_s = (typical.repetition.contact_s or 0) + (typical.hold_s.value or 0) / 2
    return float(seen_s[np.abs(seen_s - aim_s).argmin()])


def _printed(rgb: Pixels, analysis: Analysis, time_s: float) -> bytes:
    scale = WIDTH_PX / max(rgb.shape[:2])
    picture = np.asarray(cv2.resize(blur_faces(rgb), None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA))
    draw_hands(picture, analysis, time_s)
    _ok, jpeg = cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])
    return jpeg.tobytes()
