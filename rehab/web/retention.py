"""For administrators: export, hold or erase a patient; the state of the system; dropping old originals."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.utils.translation import ngettext
from django.views.decorators.http import require_POST

from rehab.clinics import access
from rehab.clinics.models import Role
from rehab.ops.health import health
from rehab.ops.retention import MAX_AGE_DAYS, erase_patient, prune
from rehab.patients.models import Patient
from rehab.patients.services import set_legal_hold
from rehab.recordings.models import VideoFile
from rehab.web.forms import errors_on, posted


class EraseForm(forms.Form):
    record_number = forms.CharField(
        label=_("Type the record number to confirm"), widget=forms.TextInput({"autocomplete": "off"})
    )


class PruneForm(forms.Form):
    older_than_days = forms.IntegerField(label=_("Days since the upload"), min_value=0, max_value=MAX_AGE_DAYS)


def patient_data(request: HttpRequest, pk: UUID) -> HttpResponse:
    patient = access.find(request, Patient, pk, Role.ADMIN)
    form = EraseForm(posted(request))
    if form.is_valid():
        with errors_on(form):
            erase_patient(patient=patient, **form.cleaned_data)
            messages.success(request, _("The patient and all their data have been erased."))
            return redirect("patients")
    return render(request, "retention/patient.html", {"patient": patient, "form": form})


@require_POST
def legal_hold(request: HttpRequest, pk: UUID) -> HttpResponse:
    set_legal_hold(patient=access.find(request, Patient, pk, Role.ADMIN), held="lift" not in request.POST)
    return redirect("patient-data", pk)


def system(request: HttpRequest) -> HttpResponse:
    """A GET with an age shows what would be pruned, and a POST does it."""
    files = access.visible(request, VideoFile, Role.ADMIN)
    form, found = PruneForm(request.POST or request.GET or None), None
    if form.is_valid():
        found = prune(files, dry_run=request.method != "POST", **form.cleaned_data)
        if request.method == "POST":
            removed = ngettext("%d original was removed.", "%d originals were removed.", found.files)
            messages.success(request, removed % found.files)
            return redirect("system")
    return render(request, "retention/system.html", {"health": health(), "form": form, "prunable": found})


urlpatterns = [
    path("patients/<uuid:pk>/data/", patient_data, name="patient-data"),
    path("patients/<uuid:pk>/legal-hold/", legal_hold, name="legal-hold"),
    path("system/", system, name="system"),
]
