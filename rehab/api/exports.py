"""The files: a report in each format, and the data for research."""

from typing import Any
from uuid import UUID

from django.http import HttpResponse, StreamingHttpResponse
from django.urls import path
from django.utils import timezone
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.types import OpenApiTypes
from drf_spectacular.utils import extend_schema
from pydantic import RootModel
from rest_framework import exceptions, serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request

from rehab.api.conventions import checked
from rehab.clinics import access, audit
from rehab.clinics.models import Role
from rehab.patients.consent import consenting
from rehab.patients.models import Patient, Purpose
from rehab.recordings.models import Recording
from rehab.reports import frames
from rehab.reports.drafting import draft_report, origin_of
from rehab.reports.formats import FORMATS, export
from rehab.reports.models import ProgressReport
from rehab.reports.report import Report
from rehab.reports.research import write_research
from rehab.reports.sheets import write_dictionary
from rehab.review.corrected import corrected_analysis


class DraftQuerySerializer(serializers.Serializer[None]):
    def get_fields(self) -> dict[str, Any]:  # A method, since `from` cannot name an attribute.
        return {
            "format": serializers.ChoiceField(list(FORMATS), default="json"),
            "from": serializers.DateField(default=None, help_text="The first day to include."),
            "to": serializers.DateField(default=None, help_text="The last day to include."),
        }

    def validate(self, attrs: dict[str, Any]) -> dict[str, Any]:
        if attrs["from"] and attrs["to"] and attrs["from"] > attrs["to"]:
            raise serializers.ValidationError({"to": _("The period ends before it starts.")})
        return attrs


class ExportQuerySerializer(serializers.Serializer[None]):
    format = serializers.ChoiceField(list(FORMATS), default="json")
    as_signed = serializers.BooleanField(default=False, help_text="A withdrawn report's JSON or PDF, with no stamp.")


class ResearchQuerySerializer(serializers.Serializer[None]):
    frames = serializers.BooleanField(default=False, help_text="Adds each recording's boxes and landmarks.")


class ReportContent(RootModel[Report]):
    """The report in its JSON format."""


IN_EACH_FORMAT: dict[tuple[int, str], Any] = {
    **{(200, each.content_type.partition(";")[0]): OpenApiTypes.BINARY for each in FORMATS.values()},
    (200, FORMATS["fhir"].content_type): OpenApiTypes.OBJECT,
    (200, FORMATS["json"].content_type): ReportContent,
}


@extend_schema(parameters=[DraftQuerySerializer], responses=IN_EACH_FORMAT)
@api_view(["GET"])
def live_report(request: Request, pk: UUID) -> HttpResponse:
    """The patient's progress as it stands now, unsigned. A value that is not known is null, or an empty cell."""
    patient = access.find(request, Patient, pk)
    query = checked(DraftQuerySerializer(data=request.query_params))
    wanted = FORMATS[query["format"]]
    period = {"first_day": query["from"], "last_day": query["to"]}
    report = draft_report(patient, **period, origin=origin_of(request), repetitions=wanted.repetitions)
    return HttpResponse(wanted.write(report), wanted.content_type, headers=_named(f"draft-{pk}{wanted.suffix}"))


@extend_schema(parameters=[ExportQuerySerializer], responses=IN_EACH_FORMAT)
@api_view(["GET"])
def report_export(request: Request, pk: UUID) -> HttpResponse:
    """Once the report is signed, its JSON and PDF are the very bytes that `sha256` and `pdf_sha256` name."""
    row = access.find(request, ProgressReport, pk)
    query = checked(ExportQuerySerializer(data=request.query_params))
    wanted = FORMATS[query["format"]]
    content = export(row, query["format"], as_signed=query["as_signed"], origin=origin_of(request))
    return HttpResponse(content, wanted.content_type, headers=_named(f"report-{row.status}-{pk}{wanted.suffix}"))


@extend_schema(responses={(200, "text/csv"): OpenApiTypes.BINARY})
@api_view(["GET"])
def dictionary(request: Request) -> HttpResponse:
    """What each column of the CSV and Excel exports means."""
    access.member_of(request)
    return HttpResponse(write_dictionary(), FORMATS["csv"].content_type, headers=_named("dictionary.csv"))


@extend_schema(parameters=[ResearchQuerySerializer], responses={(200, "application/zip"): OpenApiTypes.BINARY})
@api_view(["GET"])
def research(request: Request) -> StreamingHttpResponse:
    """All patients who consent to research, under pseudonyms. For administrators."""
    patients = list(consenting(access.visible(request, Patient, Role.ADMIN), Purpose.RESEARCH))
    query = checked(ResearchQuerySerializer(data=request.query_params))
    audit.about(*patients)
    name = f"research-{timezone.localdate()}.zip"
    return StreamingHttpResponse(write_research(patients, **query), "application/zip", headers=_named(name))


@extend_schema(responses={(200, frames.CONTENT_TYPE): OpenApiTypes.BINARY})
@api_view(["GET"])
def recording_frames(request: Request, pk: UUID) -> HttpResponse:
    """Boxes and landmarks, a row a hand a frame, as Parquet. Corrections are applied and excluded ranges left out."""
    if not (analysis := corrected_analysis(access.find(request, Recording, pk))):
        raise exceptions.NotFound(_("This recording has not been analysed."))
    return HttpResponse(frames.write_parquet(analysis), frames.CONTENT_TYPE, headers=_named(f"frames-{pk}.parquet"))


def _named(name: str) -> dict[str, str | None]:
    return {"Content-Disposition": content_disposition_header(True, name)}


urlpatterns = [
    path("patients/<uuid:pk>/report/", live_report, name="report"),
    path("reports/<uuid:pk>/export/", report_export, name="report-export"),
    path("dictionary/", dictionary, name="dictionary"),
    path("research/", research, name="research"),
    path("recordings/<uuid:pk>/frames/", recording_frames, name="frames"),
]
