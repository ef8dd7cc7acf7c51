"""A patient's goals, prescription and consents."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers
from rest_framework.request import Request
from rest_framework.response import Response

from rehab.api.conventions import ClinicView, checked
from rehab.clinics import access
from rehab.intake.prescribing import prescribe_and_name
from rehab.patients.consent import give_consent, revoke_consent
from rehab.patients.models import Consent, Goal, Patient, PrescribedExercise
from rehab.patients.prescription import MAX_LINES
from rehab.patients.services import save_goal


class GoalSerializer(serializers.ModelSerializer[Goal]):
    class Meta:
        model = Goal
        fields = ["id", "patient", "text", "due_on", "met_on"]
        read_only_fields = ["patient"]

    def create(self, validated_data: dict[str, Any]) -> Goal:
        return save_goal(Goal(**validated_data))

    def update(self, instance: Goal, validated_data: dict[str, Any]) -> Goal:
        for field, value in validated_data.items():
            setattr(instance, field, value)
        return save_goal(instance)


class ConsentSerializer(serializers.ModelSerializer[Consent]):
    class Meta:
        model = Consent
        fields = ["id", "patient", "purpose", "given_on", "revoked_on", "recorded_by"]
        read_only_fields = ["patient", "revoked_on", "recorded_by"]
        extra_kwargs = {"given_on": {"required": False, "help_text": "Today, if left out."}}
        validators: list[Any] = []

    def create(self, validated_data: dict[str, Any]) -> Consent:
        return give_consent(member=access.member_of(self.context["request"]), **validated_data)


class RevocationSerializer(serializers.Serializer[None]):
    revoked_on = serializers.DateField(required=False, help_text="Today, if left out.")


class PrescribedExerciseSerializer(serializers.ModelSerializer[PrescribedExercise]):
    class Meta:
        model = PrescribedExercise
        fields = ["name", "side", "count"]


class PrescriptionSerializer(serializers.Serializer[Patient]):
    exercises = serializers.ListSerializer[PrescribedExercise](
        child=PrescribedExerciseSerializer(), source="prescription", max_length=MAX_LINES, help_text="In their order."
    )


class PatientRows[R: (Goal, Consent)](ClinicView[R], generics.ListCreateAPIView[R]):
    """The rows of the patient whose id is in the path."""

    def patient(self) -> Patient:
        return access.find(self.request, Patient, self.kwargs["pk"])

    def filter_queryset(self, queryset: QuerySet[R]) -> QuerySet[R]:  # type: ignore[override]
        return queryset.filter(patient=self.patient())

    def perform_create(self, serializer: serializers.BaseSerializer[R]) -> None:
        serializer.save(patient=self.patient())

    def create(self, request: Request, *args: Any, **kwargs: Any) -> Response:
        self.patient()  # A stranger's patient is a 404, whatever the body holds.
        return super().create(request, *args, **kwargs)


class GoalList(PatientRows[Goal]):
    """The patient's goals."""

    queryset = Goal.objects.all()
    serializer_class = GoalSerializer


class GoalDetail(ClinicView[Goal], generics.RetrieveUpdateDestroyAPIView[Goal]):
    """One goal. Set `met_on` when it has been reached."""

    http_method_names = ["get", "head", "options", "patch", "delete"]
    queryset = Goal.objects.all()
    serializer_class = GoalSerializer


class ConsentList(PatientRows[Consent]):
    """The patient's consents, revoked ones too. There is none until one is recorded."""

    queryset = Consent.objects.all()
    serializer_class = ConsentSerializer


class Revocation(ClinicView[Consent]):
    queryset = Consent.objects.all()
    serializer_class = ConsentSerializer

    @extend_schema(request=RevocationSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Revoke a consent."""
        consent = revoke_consent(self.get_object(), **checked(RevocationSerializer(data=request.data)))
        return Response(self.get_serializer(consent).data)


class Prescription(ClinicView[Patient], generics.RetrieveAPIView[Patient]):
    """The exercises that the patient is to do. They name the ones that an analysis proposes."""

    queryset = Patient.objects.all()
    serializer_class = PrescriptionSerializer

    def put(self, request: Request, pk: UUID) -> Response:
        patient = self.get_object()
        lines = checked(self.get_serializer(data=request.data))["prescription"]
        prescribe_and_name(patient=patient, lines=[PrescribedExercise(**line) for line in lines])
        return Response(self.get_serializer(patient).data)


urlpatterns = [
    path("patients/<uuid:pk>/goals/", GoalList.as_view(), name="goals"),
    path("patients/<uuid:pk>/consents/", ConsentList.as_view(), name="consents"),
    path("patients/<uuid:pk>/prescription/", Prescription.as_view(), name="prescription"),
    path("goals/<uuid:pk>/", GoalDetail.as_view(), name="goal"),
    path("consents/<uuid:pk>/revoke/", Revocation.as_view(), name="revoke-consent"),
]
