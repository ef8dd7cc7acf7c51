from uuid import UUID

from django import forms
from django.core.paginator import Paginator
from django.db.models import Count, Max
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path

from rehab.clinics import access
from rehab.clinics.models import Role
from rehab.patients.models import Patient
from rehab.patients.services import save_patient
from rehab.web.forms import errors_on, posted

PAGE_SIZE = 50


class PatientForm(forms.ModelForm[Patient]):
    class Meta:
        model = Patient
        fields = ["name", "record_number", "diagnosis", "affected_side"]
        widgets = {"name": forms.TextInput({"autofocus": True})}


def patient_list(request: HttpRequest) -> HttpResponse:
    patients = access.visible(request, Patient).annotate(visits=Count("sessions"), last_visit=Max("sessions__date"))
    page = Paginator(patients.order_by("name", "record_number"), PAGE_SIZE).get_page(request.GET.get("page"))
    return render(request, "patients/list.html", {"page": page})


def add_patient(request: HttpRequest) -> HttpResponse:
    return _edit(request, Patient(clinic=access.member_of(request, Role.CLINICIAN).clinic), "patients/add.html")


def edit_patient(request: HttpRequest, pk: UUID) -> HttpResponse:
    return _edit(request, access.find(request, Patient, pk, Role.CLINICIAN), "patients/edit.html")


def _edit(request: HttpRequest, patient: Patient, template: str) -> HttpResponse:
    form = PatientForm(posted(request), instance=patient)
    if form.is_valid():
        with errors_on(form):
            return redirect(save_patient(patient))
    return render(request, template, {"form": form, "patient": patient})


urlpatterns = [
    path("patients/", patient_list, name="patients"),
    path("patients/add/", add_patient, name="add-patient"),
    path("patients/<uuid:pk>/edit/", edit_patient, name="edit-patient"),
]
