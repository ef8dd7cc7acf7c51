"""The one object behind the progress page and every export, so that they cannot disagree."""

import datetime
from dataclasses import dataclass
from uuid import UUID

from rehab.analysis.models import Status
from rehab.analysis.progress import with_status
from rehab.patients.models import Patient
from rehab.review.results import ExerciseResult, results_of


@dataclass(frozen=True)
class ReportedPatient:
    id: UUID
    name: str
    record_number: str
    diagnosis: str | None
    affected_side: str | None


@dataclass(frozen=True)
class ReportedSession:
    id: UUID
    date: datetime.date
    status: Status
    exercises: list[ExerciseResult]


@dataclass(frozen=True)
class Report:
    """A patient's sessions in a period, oldest first."""

    patient: ReportedPatient
    first_day: datetime.date | None
    last_day: datetime.date | None
    sessions: list[ReportedSession]


def draft_report(
    patient: Patient, *, first_day: datetime.date | None = None, last_day: datetime.date | None = None
) -> Report:
    period = (first_day or datetime.date.min, last_day or datetime.date.max)
    sessions = with_status(patient.sessions.filter(date__range=period))
    exercises = results_of(list(sessions))
    return Report(
        ReportedPatient(
            patient.pk, patient.name, patient.record_number, patient.diagnosis or None, patient.affected_side or None
        ),
        first_day,
        last_day,
        [ReportedSession(each.pk, each.date, Status(each.status), exercises[each.pk]) for each in sessions],
    )
