"""What a revision says, in seconds of the playback copy, and its stored form, in marks."""

from dataclasses import asdict, dataclass
from typing import Any, Self

from detection.results import Exercise, GraspType, Outcome, Repetition, Side
from rehab.recordings.timeline import Timeline
from rehab.review.models import Revision

EVENTS = ("start_s", "contact_s", "release_s", "end_s")


@dataclass(frozen=True)
class Content:
    side: Side
    start_s: float
    end_s: float
    repetitions: tuple[Repetition, ...] = ()
    name: str = ""
    prescribed: int | None = None
    unable: bool = False

    @property
    def span(self) -> Exercise:
        return Exercise(self.side, self.start_s, self.end_s)

    @classmethod
    def read(cls, revision: Revision, timeline: Timeline) -> Self:
        return cls(
            side=Side(revision.side),
            start_s=timeline.time_s(revision.start),
            end_s=timeline.time_s(revision.end),
            repetitions=tuple(_read_repetition(stored, timeline) for stored in revision.repetitions),
            name=revision.name,
            prescribed=revision.prescribed,
            unable=revision.unable,
        )

    def fields(self, timeline: Timeline) -> dict[str, Any]:
        """The values of a `Revision` that says this."""
        return {
            "side": self.side,
            "start": timeline.mark(self.start_s),
            "end": timeline.mark(self.end_s),
            "repetitions": [_stored_repetition(repetition, timeline) for repetition in self.repetitions],
            "name": self.name,
            "prescribed": self.prescribed,
            "unable": self.unable,
        }


def known_times_s(repetition: Repetition) -> list[float]:
    """The times of those of its events that lie in the video, in order."""
    return [time_s for event in EVENTS if (time_s := getattr(repetition, event)) is not None]


def _stored_repetition(repetition: Repetition, timeline: Timeline) -> dict[str, Any]:
    stored = asdict(repetition)
    times_s = [stored.pop(event) for event in EVENTS]
    return stored | {"marks": [None if time_s is None else timeline.mark(time_s) for time_s in times_s]}


def _read_repetition(stored: dict[str, Any], timeline: Timeline) -> Repetition:
    start_s, contact_s, release_s, end_s = (timeline.time_s(mark) if mark else None for mark in stored["marks"])
    outcome, grasp_type = Outcome(stored["outcome"]), GraspType(stored["grasp_type"])
    return Repetition(
        Side(stored["side"]), start_s, contact_s, release_s, end_s, stored["confidence"], outcome, grasp_type
    )
