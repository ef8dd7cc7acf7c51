"""The one object behind the progress page and every export, so that they cannot disagree.

Its JSON is what signing freezes. A field that is added later needs a default, or earlier reports cannot be read.
"""

import datetime
import hashlib
from dataclasses import dataclass
from enum import StrEnum
from typing import Annotated
from uuid import UUID

from pydantic import Field, TypeAdapter

from detection.grasps.measures import RepetitionMeasures
from detection.grasps.values import Measure, Spread
from detection.results import Repetition
from rehab.analysis.models import Status
from rehab.reports.models import ReportStatus
from rehab.review.results import ExerciseResult

UNREPORTED = Measure()


class Condition(StrEnum):
    """What must stay the same for two visits to be comparable."""

    CAMERA_MOUNT = "camera_mount"
    ASSISTANCE = "assistance"
    SPLINT = "splint"
    MODEL = "model"


@dataclass(frozen=True)
class Named:
    id: UUID
    name: str


@dataclass(frozen=True)
class ReportedPatient(Named):
    record_number: str
    birth_date: str | None  # YYYY-MM-DD, or YYYY
    diagnosis: str | None
    onset_date: datetime.date | None
    affected_side: str | None
    dominant_side: str | None


@dataclass(frozen=True, kw_only=True)
class ReportedRepetition(RepetitionMeasures):
    """`machine` is what the machine proposed in its place, or null if a clinician added it.

    `page_url` plays it on the session's page, and `clip_url` gives it as an annotated MP4.
    """

    machine: Repetition | None
    page_url: str
    clip_url: str

    # For research only: too sensitive to noise to go into a chart.
    ldlj: Annotated[Measure, Field(exclude=True)] = UNREPORTED
    movement_units: Annotated[Measure, Field(exclude=True)] = UNREPORTED


@dataclass(frozen=True)
class ReportedExercise(ExerciseResult):
    """One exercise of one hand. Times are seconds of the recording's playback copy.

    `side_ratio` is given on the affected hand. `changes` are against the last time that this hand did this exercise.
    """

    repetitions: tuple[ReportedRepetition, ...]
    side_ratio: Spread | None
    changes: tuple[Condition, ...]
    page_url: str


@dataclass(frozen=True)
class ReportedSession:
    id: UUID
    date: datetime.date
    status: Status
    reviewed: bool
    corrected_at: datetime.datetime | None
    camera_mount: str | None
    assistance: str | None
    splint: bool | None
    pain: int | None
    exercises: list[ReportedExercise]


@dataclass(frozen=True)
class ReportedGoal:
    id: UUID
    text: str
    due_on: datetime.date | None
    met_on: datetime.date | None


@dataclass(frozen=True)
class ReportedScore:
    """A clinical test's total, typed in. A null `value` is "unable", which differs from 0."""

    id: UUID
    instrument: str
    date: datetime.date
    side: str
    finger: str | None
    value: float | None


@dataclass(frozen=True)
class Signature:
    signer: Named
    signed_at: datetime.datetime


@dataclass(frozen=True)
class Report:
    """A patient's sessions in a period, oldest first. The live draft has no `id`.

    An amendment has a `version` above 1, and shares its `series` with the reports that it replaces.
    """

    clinic: Named
    patient: ReportedPatient
    first_day: datetime.date | None
    last_day: datetime.date | None
    software: str
    sessions: list[ReportedSession]
    goals: list[ReportedGoal]
    scores: list[ReportedScore]

    id: UUID | None = None
    series: UUID | None = None
    version: int = 1
    status: ReportStatus = ReportStatus.DRAFT
    interpretation: str = ""
    amendment_reason: str = ""
    signature: Signature | None = None
    sha256: Annotated[str, Field(exclude=True)] = ""  # of the signed JSON, which cannot hold its own hash

    @property
    def period(self) -> tuple[datetime.date, datetime.date] | None:
        """An end that was left open is the first or last day on which something happened."""
        days = [each.date for each in self.sessions] + [each.date for each in self.scores]
        first, last = self.first_day or min(days, default=None), self.last_day or max(days, default=None)
        return (first, last) if first and last else None

    @property
    def models(self) -> list[str]:
        return sorted({each.model for session in self.sessions for each in session.exercises if each.model})


REPORT = TypeAdapter(Report)


def write_json(report: Report) -> bytes:
    return REPORT.dump_json(report)


def sha256_of(content: bytes) -> str:
    return hashlib.sha256(content).hexdigest()
