from typing import Any

from django.urls import path
from drf_spectacular.utils import extend_schema_field
from rest_framework import generics, serializers

from rehab.api.conventions import ClinicView, PeriodFilters
from rehab.clinics import access
from rehab.patients.models import Finger, Patient, Score
from rehab.patients.scores import add_score


@extend_schema_field({"type": ["number", "string"]})
class TypedNumber(serializers.CharField):
    """Read as a clinician types it, and written as a number."""

    def to_representation(self, value: Any) -> Any:
        return float(value)


class ScoreSerializer(serializers.ModelSerializer[Score]):
    patient = serializers.UUIDField(source="patient_id")
    finger = serializers.ChoiceField(Finger.choices, default="", allow_blank=True, help_text="For `active_motion`.")
    value = TypedNumber(
        default=None, allow_null=True, max_length=20, help_text="A number, or text with a decimal point or comma."
    )
    unable = serializers.BooleanField(default=False, help_text="In place of a value. It differs from 0.")
    unit = serializers.CharField(source="scale.ucum", read_only=True, help_text="In UCUM.")

    class Meta:
        model = Score
        fields = ["id", "patient", "instrument", "date", "side", "finger", "value", "unable", "unit", "created_at"]

    def create(self, validated_data: dict[str, Any]) -> Score:
        request = self.context["request"]
        patient = access.find(request, Patient, validated_data.pop("patient_id"))
        value = validated_data.pop("value") or ""
        return add_score(patient=patient, member=access.member_of(request), value=value, **validated_data)


class ScoreFilters(PeriodFilters):
    class Meta:
        model = Score
        fields = ["patient", "instrument", "side"]


class ScoreView(ClinicView[Score]):
    queryset = Score.objects.all()
    serializer_class = ScoreSerializer


class ScoreList(ScoreView, generics.ListCreateAPIView[Score]):
    """The totals of clinical tests, oldest first."""

    filterset_class = ScoreFilters


class ScoreDetail(ScoreView, generics.RetrieveDestroyAPIView[Score]):
    """One score. To correct it, delete it and add it again."""


urlpatterns = [
    path("scores/", ScoreList.as_view(), name="scores"),
    path("scores/<uuid:pk>/", ScoreDetail.as_view(), name="score"),
]
