"""A measure is a number or a reason why there is none. It is never a zero that stands for "missing"."""

from collections.abc import Iterable
from dataclasses import dataclass
from enum import StrEnum
from statistics import median, mode


class Reason(StrEnum):
    UNABLE = "unable"
    NOT_ANALYSED = "not_analysed"
    HAND_NOT_FOUND = "hand_not_found"
    NO_ATTEMPTS = "no_attempts"
    NO_REPETITIONS = "no_repetitions"
    EVENT_MISSING = "event_missing"
    NO_OTHER_HAND = "no_other_hand"
    FINGERS_HIDDEN = "fingers_hidden"
    FRAMES_MISSING = "frames_missing"
    LOW_FRAME_RATE = "low_frame_rate"
    REACH_TOO_SHORT = "reach_too_short"
    JITTER = "jitter"
    CAMERA_MOTION = "camera_motion"

    @property
    def label(self) -> str:
        """The reason in words for a clinician."""
        return _LABELS[self]


_LABELS = {
    Reason.UNABLE: "Unable to do the exercise",
    Reason.NOT_ANALYSED: "The video was not analysed",
    Reason.HAND_NOT_FOUND: "The hand was not in view for long enough",
    Reason.NO_ATTEMPTS: "No attempt could be assessed",
    Reason.NO_REPETITIONS: "No whole, unassisted repetition",
    Reason.EVENT_MISSING: "Its start or end is outside the video or not marked",
    Reason.NO_OTHER_HAND: "The other hand has no time for this exercise",
    Reason.FINGERS_HIDDEN: "The fingers were not seen well enough",
    Reason.FRAMES_MISSING: "The hand was lost during the reach",
    Reason.LOW_FRAME_RATE: "The video has under 20 frames a second",
    Reason.REACH_TOO_SHORT: "The reach was too short",
    Reason.JITTER: "The track was too noisy for a reach of this length",
    Reason.CAMERA_MOTION: "The camera moved too much",
}


@dataclass(frozen=True)
class Measure:
    """Exactly one of the two is None."""

    value: float | None = None
    reason: Reason | None = None


@dataclass(frozen=True)
class Spread:
    """The median (`value`) and range of `n` repetitions, or the reason why `n` is 0."""

    value: float | None = None
    low: float | None = None
    high: float | None = None
    n: int = 0
    reason: Reason | None = None


def spread(measures: Iterable[Measure], *, if_empty: Reason) -> Spread:
    """Sums up the measures that have a value. If none has, it gives their commonest reason."""
    measures = list(measures)
    if values := [measure.value for measure in measures if measure.value is not None]:
        return Spread(median(values), min(values), max(values), len(values))
    return Spread(reason=mode(measure.reason for measure in measures) if measures else if_empty)
