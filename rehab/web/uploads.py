from pathlib import Path
from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rehab.analysis.services import submit_video
from rehab.clinics import access
from rehab.clinics.models import Role
from rehab.patients.models import Patient, StandardExercise
from rehab.web.forms import errors_on, posted


class UploadForm(forms.Form):
    video = forms.FileField(label=_("Video"), help_text=_("As it came from the camera. The original is never altered."))
    date = forms.DateField(
        label=_("Date of the session"), initial=timezone.localdate, widget=forms.DateInput({"type": "date"}, "%Y-%m-%d")
    )
    exercise = forms.ChoiceField(
        label=_("Exercise"), required=False, choices=[("", _("Several, or not known")), *StandardExercise.choices]
    )


def upload(request: HttpRequest, pk: UUID) -> HttpResponse:
    patient = access.find(request, Patient, pk, Role.CLINICIAN)
    form = UploadForm(posted(request), request.FILES or None)
    if form.is_valid():
        with errors_on(form):
            video = form.cleaned_data["video"]
            session, created = submit_video(
                patient=patient,
                member=access.member_of(request),
                path=Path(video.temporary_file_path()),
                name=video.name,
                date=form.cleaned_data["date"],
                exercise_name=form.cleaned_data["exercise"],
            )
            if not created:
                messages.info(request, _("This video was uploaded before. Here is its session."))
            return redirect(session)
    return render(request, "uploads/page.html", {"form": form, "patient": patient})


urlpatterns = [path("patients/<uuid:pk>/upload/", upload, name="upload")]
