"""A patient's page: their progress across sessions."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from rehab.clinics import access
from rehab.patients.models import Patient
from rehab.reports.chart import draw
from rehab.reports.report import draft_report
from rehab.reports.trends import trends_by_exercise


def progress(request: HttpRequest, pk: UUID) -> HttpResponse:
    patient = access.find(request, Patient, pk)
    report = draft_report(patient)
    charts = [(name, [draw(trend) for trend in trends]) for name, trends in trends_by_exercise(report).items()]
    return render(request, "progress/page.html", {"patient": patient, "report": report, "charts": charts})


urlpatterns = [path("patients/<uuid:pk>/", progress, name="patient")]
