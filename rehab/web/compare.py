"""Two of a patient's exercises, played side by side."""

from typing import Any
from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from rehab.clinics import access
from rehab.patients.models import Patient
from rehab.recordings.models import Recording
from rehab.reports.comparing import changes_between, conditions_of
from rehab.reports.drafting import draft_report
from rehab.reports.quantities import TABULATED, TIME
from rehab.reports.trends import Visit, courses_of
from rehab.reports.wording import changes_text
from rehab.review.content import extent_s
from rehab.review.results import results_of


def compare(request: HttpRequest, pk: UUID) -> HttpResponse:
    patient = access.find(request, Patient, pk)
    report = draft_report(patient, repetitions=False)
    context: dict[str, Any] = {"patient": patient, "report": report}
    if courses := courses_of(report):
        visits = {str(each.id): Visit(session, each) for session in report.sessions for each in session.exercises}
        hands = courses[0].hands
        usual = next((hands[side] for side in hands if side == patient.affected_side), next(iter(hands.values())))
        pair = {
            name: visits.get(request.GET.get(name, ""), default)
            for name, default in (("first", usual[0]), ("second", usual[-1]))
        }
        conditions = (conditions_of(each.session, each.exercise) for each in pair.values())
        context["changes"] = changes_text(changes_between(*conditions))
        context["panes"] = [_pane(request, name, visit) for name, visit in pair.items()]
    return render(request, "progress/compare.html", context)


def _pane(request: HttpRequest, name: str, visit: Visit) -> dict[str, Any]:
    recording = access.find(request, Recording, visit.exercise.recording)
    results = results_of([recording.session])[recording.session_id]
    rows = next((each.repetitions for each in results if each.id == visit.exercise.id), ())
    repetitions = [
        (row.repetition, *extent_s(row.repetition), TIME.with_unit(row.time_s.value or 0) if row.counted else "")
        for row in rows
    ]
    return {
        "name": name,
        "visit": visit,
        "figures": list(zip(TABULATED, visit.cells(), strict=True)),
        "repetitions": repetitions,
    }


urlpatterns = [path("patients/<uuid:pk>/compare/", compare, name="compare")]
