"""Writing, signing, amending and withdrawing a report."""

from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.urls import path
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from rehab.api.conventions import ClinicView, Conflict, Filters, checked
from rehab.clinics import access
from rehab.patients.models import Patient
from rehab.reports import signing
from rehab.reports.drafting import origin_of
from rehab.reports.flags import Drift, flagged, flags_of, with_flags
from rehab.reports.models import ProgressReport


class FlagSerializer(serializers.Serializer[Any]):
    session = serializers.UUIDField(allow_null=True)
    date = serializers.DateField(help_text="Of the session, when it was signed.")
    cause = serializers.ChoiceField(Drift.values)


class ProgressReportSerializer(serializers.ModelSerializer[ProgressReport]):
    patient = serializers.UUIDField(source="patient_id")
    flags = serializers.SerializerMethodField(help_text="Its sessions that have changed since it was signed.")
    export_url = serializers.HyperlinkedIdentityField("api:report-export", help_text="Add `?format=`.")

    class Meta:
        model = ProgressReport
        read_only_fields = [
            *("status", "author", "changed_at", "series", "version", "amends", "signed_by", "signed_at"),
            *("sha256", "pdf_sha256", "withdrawn_by", "withdrawn_at", "withdrawal_reason"),
        ]
        fields = [
            *("id", "patient", "first_day", "last_day", "interpretation", "amendment_reason"),
            *("flags", "export_url", "created_at", *read_only_fields),
        ]

    @extend_schema_field(FlagSerializer(many=True))
    def get_flags(self, row: ProgressReport) -> Any:
        return FlagSerializer(flags_of(row), many=True).data

    def create(self, validated_data: dict[str, Any]) -> ProgressReport:
        request = self.context["request"]
        patient = access.find(request, Patient, validated_data.pop("patient_id"))
        validated_data.pop("amendment_reason", None)
        return signing.start_report(patient=patient, member=access.member_of(request), **validated_data)


class DraftSerializer(ProgressReportSerializer):
    patient = serializers.UUIDField(source="patient_id", read_only=True)
    seen_at = serializers.DateTimeField(
        write_only=True, required=False, help_text="The `changed_at` that you read: if it is stale, the answer is 409."
    )

    class Meta(ProgressReportSerializer.Meta):
        fields = [*ProgressReportSerializer.Meta.fields, "seen_at"]

    def update(self, instance: ProgressReport, validated_data: dict[str, Any]) -> ProgressReport:
        signing.edit_draft(instance, **validated_data)
        return instance


class SigningSerializer(serializers.Serializer[None]):
    digest = serializers.RegexField(
        "^[0-9a-f]{64}$",
        required=False,
        help_text="The SHA-256 of the draft's JSON export as you read it. If it has changed since, the answer is 409.",
    )


class ReasonSerializer(serializers.Serializer[None]):
    reason = serializers.CharField(max_length=500)


class ReportFilters(Filters):
    flagged = filters.BooleanFilter(method="filter_flagged", help_text="Whether it has `flags`.")

    class Meta:
        model = ProgressReport
        fields = ["patient", "status", "series"]

    def filter_flagged(self, rows: QuerySet[ProgressReport], _name: str, wanted: bool) -> QuerySet[ProgressReport]:
        return flagged(rows) if wanted else rows.exclude(pk__in=flagged(rows).values("pk"))


class ReportView(ClinicView[ProgressReport]):
    queryset = with_flags(ProgressReport.objects.all())
    serializer_class = ProgressReportSerializer

    def handle_exception(self, exc: Exception) -> Response:
        return super().handle_exception(Conflict(str(exc)) if isinstance(exc, signing.ReportStateError) else exc)

    def answer(self, row: ProgressReport, code: int = status.HTTP_200_OK) -> Response:
        return Response(self.get_serializer(self.get_queryset().get(pk=row.pk)).data, code)


class ReportList(ReportView, generics.ListCreateAPIView[ProgressReport]):
    """The clinic's reports, newest first. A new one is a draft."""

    filterset_class = ReportFilters


class ReportDetail(ReportView, generics.RetrieveUpdateDestroyAPIView[ProgressReport]):
    """One report. Only a draft can be changed or deleted. Its content is at `export_url`."""

    serializer_class = DraftSerializer
    http_method_names = ["get", "patch", "delete", "head", "options"]

    def perform_destroy(self, instance: ProgressReport) -> None:
        signing.discard_draft(instance)


class Sign(ReportView):
    @extend_schema(request=SigningSerializer, responses=ProgressReportSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Sign the draft as the caller, and freeze it. Every session of its period must be reviewed."""
        row, given = self.get_object(), checked(SigningSerializer(data=request.data))
        signing.sign(row, member=access.member_of(request), origin=origin_of(request), **given)
        return self.answer(row)


class Amend(ReportView):
    @extend_schema(request=ReasonSerializer, responses={201: ProgressReportSerializer})
    def post(self, request: Request, pk: UUID) -> Response:
        """Start the next version as a draft. Signing that marks this one as amended."""
        row, given = self.get_object(), checked(ReasonSerializer(data=request.data))
        return self.answer(signing.amend(row, member=access.member_of(request), **given), status.HTTP_201_CREATED)


class Withdraw(ReportView):
    @extend_schema(request=ReasonSerializer, responses=ProgressReportSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Say that a signed report no longer stands. It is kept."""
        row, given = self.get_object(), checked(ReasonSerializer(data=request.data))
        signing.withdraw(row, member=access.member_of(request), **given)
        return self.answer(row)


urlpatterns = [
    path("reports/", ReportList.as_view(), name="reports"),
    path("reports/<uuid:pk>/", ReportDetail.as_view(), name="signed-report"),
    path("reports/<uuid:pk>/sign/", Sign.as_view(), name="sign-report"),
    path("reports/<uuid:pk>/amend/", Amend.as_view(), name="amend-report"),
    path("reports/<uuid:pk>/withdraw/", Withdraw.as_view(), name="withdraw-report"),
]
