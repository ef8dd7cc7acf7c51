"""Builds the report object from a patient's rows as they stand now, in a constant number of queries."""

import datetime
from collections import defaultdict
from collections.abc import Iterator
from typing import Any

from django.http import HttpRequest
from django.urls import reverse

from rehab import __version__
from rehab.analysis.models import Status
from rehab.analysis.progress import with_status
from rehab.patients.models import Patient, Score
from rehab.recordings.models import Session
from rehab.reports.comparing import changes_between, conditions_of, proposal_for, side_ratio
from rehab.reports.report import (
    Condition,
    Named,
    Report,
    ReportedExercise,
    ReportedGoal,
    ReportedPatient,
    ReportedRepetition,
    ReportedScore,
    ReportedSession,
)
from rehab.review.content import extent_s
from rehab.review.results import ExerciseResult, results_of

# The conditions last recorded for each exercise and hand.
type History = defaultdict[tuple[str | None, str], dict[Condition, object]]


def draft_report(
    patient: Patient,
    *,
    first_day: datetime.date | None = None,
    last_day: datetime.date | None = None,
    origin: str = "",
    repetitions: bool = True,
) -> Report:
    """`origin` starts each link, as in "https://host". A page needs no `repetitions`, and is quicker without."""
    period = (first_day or datetime.date.min, last_day or datetime.date.max)
    sessions = list(with_status(patient.sessions.filter(date__range=period)))
    results = results_of(sessions, repetitions=repetitions)
    history: History = defaultdict(dict)
    return Report(
        clinic=Named(patient.clinic_id, patient.clinic.name),
        patient=ReportedPatient(
            id=patient.pk,
            name=patient.name,
            record_number=patient.record_number,
            birth_date=patient.birth_date or None,
            diagnosis=patient.diagnosis or None,
            onset_date=patient.onset_date,
            affected_side=patient.affected_side or None,
            dominant_side=patient.dominant_side or None,
        ),
        first_day=first_day,
        last_day=last_day,
        software=__version__,
        sessions=[
            _session(each, list(_exercises(each, results[each.pk], patient, history, origin))) for each in sessions
        ],
        goals=[ReportedGoal(goal.pk, goal.text, goal.due_on, goal.met_on) for goal in patient.goals.all()],
        scores=[reported_score(score) for score in patient.scores.filter(date__range=period)],
    )


def origin_of(request: HttpRequest) -> str:
    return request.build_absolute_uri("/").removesuffix("/")


def reported_score(score: Score) -> ReportedScore:
    value = None if score.value is None else float(score.value)
    return ReportedScore(score.pk, score.instrument, score.date, score.side, score.finger or None, value)


def _session(session: Session, exercises: list[ReportedExercise]) -> ReportedSession:
    return ReportedSession(
        id=session.pk,
        date=session.date,
        status=Status(session.status),
        reviewed=session.reviewed_at is not None,
        corrected_at=session.corrected_at,
        camera_mount=session.camera_mount or None,
        assistance=session.assistance or None,
        splint=session.splint,
        pain=session.pain,
        exercises=exercises,
    )


def _exercises(
    session: Session, results: list[ExerciseResult], patient: Patient, history: History, origin: str
) -> Iterator[ReportedExercise]:
    session_url = origin + session.get_absolute_url()
    for result in results:
        page_url = f"{session_url}#recording={result.recording}&hand={result.side}&t="
        earlier, conditions = history[result.name, result.side], conditions_of(session, result)
        measured: dict[str, Any] = vars(result) | {"repetitions": tuple(_repetitions(result, page_url, origin))}
        yield ReportedExercise(
            **measured,
            side_ratio=side_ratio(result, results, patient.affected_side),
            changes=changes_between(earlier, conditions) if result.name else (),
            page_url=f"{page_url}{result.start_s:.3f},{result.end_s:.3f}",
        )
        earlier |= conditions


def _repetitions(result: ExerciseResult, page_url: str, origin: str) -> Iterator[ReportedRepetition]:
    clip_url = origin + reverse("api:annotated", args=[result.recording]) if result.repetitions else ""
    for row in result.repetitions:
        start_s, end_s = (f"{time_s:.3f}" for time_s in extent_s(row.repetition))
        yield ReportedRepetition(
            **vars(row),
            machine=proposal_for(row.repetition, result.proposed),
            page_url=f"{page_url}{start_s},{end_s}",
            clip_url=f"{clip_url}?start_s={start_s}&end_s={end_s}",
        )
