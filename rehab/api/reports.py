from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.urls import path
from django.utils.http import content_disposition_header
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from pydantic import RootModel
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request

from rehab.api.conventions import checked
from rehab.clinics import access
from rehab.patients.models import Patient
from rehab.reports.formats import FORMATS
from rehab.reports.report import Report, draft_report


class ReportQuerySerializer(serializers.Serializer[None]):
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


class ReportAnswer(RootModel[Report]):
    """The report in its JSON format."""


@extend_schema(
    parameters=[ReportQuerySerializer],
    responses={(200, "application/json"): ReportAnswer, (200, "text/csv"): str},
)
@api_view(["GET"])
def report(request: Request, pk: UUID) -> HttpResponse:
    """The patient's progress as it stands now. A value that is not known is null, or an empty cell."""
    patient = access.find(request, Patient, pk)
    query = checked(ReportQuerySerializer(data=request.query_params))
    wanted = FORMATS[query["format"]]
    content = wanted.write(draft_report(patient, first_day=query["from"], last_day=query["to"]))
    disposition = content_disposition_header(True, f"report-{patient.pk}{wanted.suffix}")
    return HttpResponse(content, wanted.content_type, headers={"Content-Disposition": disposition})


urlpatterns = [path("patients/<uuid:pk>/report/", report, name="report")]
