from typing import Any

from django.db.models import QuerySet
from django.urls import path
from rest_framework import generics, serializers

from rehab.clinics import access
from rehab.patients.models import Patient
from rehab.patients.services import save_patient


class PatientSerializer(serializers.ModelSerializer[Patient]):
    class Meta:
        model = Patient
        fields = ["id", "name", "record_number", "diagnosis", "affected_side", "created_at"]

    def create(self, validated_data: dict[str, Any]) -> Patient:
        return save_patient(Patient(clinic=access.member_of(self.context["request"]).clinic, **validated_data))


class PatientView(generics.GenericAPIView[Patient]):
    serializer_class = PatientSerializer

    def get_queryset(self) -> QuerySet[Patient]:
        return access.visible(self.request, Patient)


class PatientList(PatientView, generics.ListCreateAPIView[Patient]):
    """The clinic's patients. A record number is unique in the clinic."""


class PatientDetail(PatientView, generics.RetrieveAPIView[Patient]):
    """One patient."""


urlpatterns = [
    path("patients/", PatientList.as_view(), name="patients"),
    path("patients/<uuid:pk>/", PatientDetail.as_view(), name="patient"),
]
