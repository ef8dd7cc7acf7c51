"""A frame of each exercise for the PDF: the hand at work, with its overlay and with faces blurred."""

import logging
import os
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import ThreadPoolExecutor
from contextlib import ExitStack
from pathlib import Path
from uuid import UUID

import cv2
import numpy as np

from detection.faces import blur_faces
from detection.grasps.measures import repetitions_of
from detection.models import ModelError
from detection.overlay import draw_hands
from detection.results import Analysis, Exercise, Outcome, Owner
from detection.video import Piece, Reader, VideoError
from rehab.recordings import storage
from rehab.recordings.models import Recording
from rehab.reports.report import ReportedExercise
from rehab.review.corrected import corrected_analysis

logger = logging.getLogger(__name__)

THREADS = min(4, os.cpu_count() or 1)  # Looking for faces takes most of a PDF's time.
WIDTH_PX = 640  # about 190 dpi at half a page's width
JPEG_QUALITY = 80


def pictures_of(exercises: Iterable[ReportedExercise]) -> dict[UUID, bytes]:
    """JPEGs by the exercise's id. One whose hand was never seen has none."""
    wanted = defaultdict(list)
    for exercise in exercises:
        wanted[exercise.recording].append(exercise)

    pictures = {}
    with ExitStack() as files, ThreadPoolExecutor(THREADS) as pool:
        for recording in Recording.objects.filter(pk__in=wanted).exclude(playback=""):
            if analysis := corrected_analysis(recording):
                playback = files.enter_context(storage.on_disk(recording.playback))
                for exercise in wanted[recording.pk]:
                    pictures[exercise.id] = pool.submit(_picture, playback, analysis, exercise)
    return {key: jpeg for key, picture in pictures.items() if (jpeg := picture.result())}


def telling_moment_s(exercise: ReportedExercise, analysis: Analysis) -> float | None:
    """The middle of the hold of median length, or the nearest frame that shows the hand.

    A corrected analysis has no hand in an excluded range, so nothing that is excluded is ever printed.
    """
    hands = analysis.hands
    own = (hands.side == exercise.side) & (hands.owner == Owner.WEARER) & ~hands.filled
    seen_s = analysis.frames.time_s[hands.frame[own]]
    seen_s = seen_s[(exercise.start_s <= seen_s) & (seen_s <= exercise.end_s)]
    if not len(seen_s):
        return None
    holds = [
        (each.release_s - each.contact_s, (each.contact_s + each.release_s) / 2)
        for each in repetitions_of(Exercise(exercise.side, exercise.start_s, exercise.end_s), analysis.repetitions)
        if each.outcome == Outcome.COMPLETED and each.contact_s is not None and each.release_s is not None
    ]
    aim_s = sorted(holds)[len(holds) // 2][1] if holds else (exercise.start_s + exercise.end_s) / 2
    return float(seen_s[np.abs(seen_s - aim_s).argmin()])


def _picture(playback: Path, analysis: Analysis, exercise: ReportedExercise) -> bytes | None:
    if (time_s := telling_moment_s(exercise, analysis)) is None:
        return None
    try:
        with Reader(Piece(playback, time_s)) as reader:
            rgb = blur_faces(next(iter(reader)).rgb())
    except (ModelError, VideoError, OSError) as error:
        logger.warning("Exercise %s has no picture: %s", exercise.id, error)  # The figures are still worth having.
        return None
    scale = WIDTH_PX / max(rgb.shape[:2])
    picture = np.asarray(cv2.resize(rgb, None, fx=scale, fy=scale, interpolation=cv2.INTER_AREA), np.uint8)
    draw_hands(picture, analysis, time_s)  # After shrinking, so that its labels can be read in print.
    return cv2.imencode(".jpg", picture[..., ::-1], [cv2.IMWRITE_JPEG_QUALITY, JPEG_QUALITY])[1].tobytes()
