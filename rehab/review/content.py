"""What a revision says, in seconds of the playback copy, and its stored form, in marks."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import Any, Self
from uuid import UUID

from detection.grasps.measures import repetitions_of
from detection.results import Exercise, GraspType, Outcome, Repetition, Side
from rehab.recordings.timeline import Timeline
from rehab.review.models import Revision, Standing

EVENTS = ("start_s", "contact_s", "release_s", "end_s")


@dataclass(frozen=True)
class Attempt(Repetition):
    """A repetition under review."""

    checked: bool = False  # a clinician has marked, changed or approved it

    @classmethod
    def of(cls, repetition: Repetition) -> Self:
        return cls(**vars(repetition))


@dataclass(frozen=True)
class Content:
    side: Side
    start_s: float
    end_s: float
    repetitions: tuple[Attempt, ...] = ()
    name: str = ""
    prescribed: int | None = None
    unable: bool = False
    standing: Standing = Standing.PROPOSED
    deleted: bool = False
    run_id: UUID | None = None

    @property
    def span(self) -> Exercise:
        return Exercise(self.side, self.start_s, self.end_s)

    def holding(self, repetitions: Iterable[Attempt]) -> Self:
        """With these repetitions in place of its own: in order, on its side, and within its range."""
        ordered = sorted(repetitions, key=moment_s)
        moments_s = [moment_s(each) for each in ordered]
        return replace(
            self,
            repetitions=tuple(each if each.side == self.side else replace(each, side=self.side) for each in ordered),
            start_s=min([self.start_s, *moments_s]),
            end_s=max([self.end_s, *moments_s]),
        )

    def covering(self, start_s: float, end_s: float) -> Self:
        return replace(self, start_s=min(self.start_s, start_s), end_s=max(self.end_s, end_s))

    def on_side(self, side: Side) -> Self:
        return replace(self, side=side).holding(self.repetitions)

    @classmethod
    def read(cls, revision: Revision, timeline: Timeline) -> Self:
        return cls(
            side=Side(revision.side),
            start_s=timeline.time_s(revision.start),
            end_s=timeline.time_s(revision.end),
            repetitions=read_repetitions(revision.repetitions, timeline),
            name=revision.name,
            prescribed=revision.prescribed,
            unable=revision.unable,
            standing=Standing(revision.standing),
            deleted=revision.deleted,
            run_id=revision.run_id,
        )

    def fields(self, timeline: Timeline) -> dict[str, Any]:
        """The values of a `Revision` that says this."""
        values: dict[str, Any] = vars(self) | {"repetitions": stored_repetitions(self.repetitions, timeline)}
        values["start"], values["end"] = timeline.mark(values.pop("start_s")), timeline.mark(values.pop("end_s"))
        return values


def known_times_s(repetition: Repetition) -> list[float]:
    """The times of those of its events that lie in the video, in order."""
    return [time_s for event in EVENTS if (time_s := getattr(repetition, event)) is not None]


def extent_s(repetition: Repetition) -> tuple[float, float]:
    times_s = known_times_s(repetition)
    return times_s[0], times_s[-1]


def moment_s(repetition: Repetition) -> float:
    """The one time that places it in an exercise or a range."""
    return known_times_s(repetition)[0] if repetition.contact_s is None else repetition.contact_s


def attempts_in(span: Exercise, repetitions: Iterable[Repetition]) -> list[Attempt]:
    """Those of a run's repetitions that belong to this hand and range. One with no time cannot be placed."""
    return [Attempt.of(each) for each in repetitions_of(span, repetitions) if known_times_s(each)]


def overlap(one: Exercise, other: Exercise) -> bool:
    return one.side == other.side and one.start_s < other.end_s and other.start_s < one.end_s


def holds_overlap(one: Repetition, other: Repetition) -> bool:
    first, second = sorted((one, other), key=moment_s)
    return moment_s(first) == moment_s(second) or moment_s(second) < (first.release_s or 0)


def stored_repetitions(repetitions: Iterable[Attempt], timeline: Timeline) -> list[dict[str, Any]]:
    def stored(values: dict[str, Any]) -> dict[str, Any]:
        marks = [None if (time_s := values.pop(event)) is None else timeline.mark(time_s) for event in EVENTS]
        return values | {"marks": marks}

    return [stored(vars(repetition).copy()) for repetition in repetitions]


def read_repetitions(stored: Iterable[dict[str, Any]], timeline: Timeline) -> tuple[Attempt, ...]:
    def read(values: dict[str, Any]) -> Attempt:
        start_s, contact_s, release_s, end_s = (timeline.time_s(mark) if mark else None for mark in values["marks"])
        side, outcome, grasp_type = Side(values["side"]), Outcome(values["outcome"]), GraspType(values["grasp_type"])
        return Attempt(
            side, start_s, contact_s, release_s, end_s, values["confidence"], outcome, grasp_type, values["checked"]
        )

    return tuple(map(read, stored))
