"""The page that takes a camera's card. The files themselves go to the API's tus endpoint."""

from uuid import UUID

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse, HttpResponseBadRequest
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST, require_safe

from rehab.clinics import access
from rehab.clinics.models import Role
from rehab.intake.card import COMPANIONS, list_card, read_card
from rehab.intake.uploads import cancel_upload
from rehab.patients.dates import latest_day
from rehab.patients.models import Patient, StandardExercise
from rehab.recordings.models import Upload

MAX_SHOWN = 50


def partial_uploads(request: HttpRequest) -> QuerySet[Upload]:
    return access.visible(request, Upload).filter(sha256="").select_related("patient")[:MAX_SHOWN]


@require_safe
def upload(request: HttpRequest, pk: UUID | None = None) -> HttpResponse:
    access.member_of(request, Role.CLINICIAN)
    patient = access.find(request, Patient, pk) if pk else None
    return render(
        request,
        "uploads/page.html",
        {"patient": patient, "uploads": partial_uploads(request), "companions": COMPANIONS},
    )


@require_POST
def card(request: HttpRequest) -> HttpResponse:
    clinic = access.member_of(request).clinic
    try:
        listing = list_card(read_card(request.body), clinic=clinic)
    except ValidationError as error:
        return HttpResponseBadRequest(" ".join(error.messages), "text/plain")
    context = {"listing": listing, "exercises": StandardExercise.choices, "latest_day": latest_day()}
    return render(request, "uploads/listing.html", context)


@require_POST
def discard(request: HttpRequest, pk: UUID) -> HttpResponse:
    cancel_upload(access.find(request, Upload, pk))
    messages.success(request, _("The unfinished upload was discarded."))
    return redirect("home")


urlpatterns = [
    path("upload/", upload, name="upload-many"),
    path("upload/card/", card, name="list-card"),
    path("uploads/<uuid:pk>/discard/", discard, name="discard-upload"),
    path("patients/<uuid:pk>/upload/", upload, name="upload"),
]
