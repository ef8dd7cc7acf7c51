"""A session's page: its videos with the hands drawn on, and their repetitions."""

from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import render
from django.urls import path

from detection.skeleton import BONES
from rehab.analysis.runs import current_run
from rehab.clinics import access
from rehab.recordings.models import Session
from rehab.review.results import results_of


def review(request: HttpRequest, pk: UUID) -> HttpResponse:
    session = access.find(request, Session, pk)
    exercises = results_of([session])[session.pk]
    panels = [
        {
            "recording": recording,
            "job": recording.jobs.last(),
            "run": current_run(recording),
            "exercises": [exercise for exercise in exercises if exercise.recording == recording.pk],
        }
        for recording in session.recordings.all()
    ]
    context = {"session": session, "patient": session.patient, "panels": panels, "bones": BONES}
    return render(request, "review/page.html", context)


urlpatterns = [path("sessions/<uuid:pk>/", review, name="session")]
