"""For administrators: export, hold or erase a patient, and drop old originals."""

from uuid import UUID

from django.http import StreamingHttpResponse
from django.urls import path
from django.utils.http import content_disposition_header
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from rehab.api.conventions import checked
from rehab.clinics import access
from rehab.clinics.models import Role
from rehab.ops.dossier import export_patient
from rehab.ops.retention import MAX_AGE_DAYS, erase_patient, prune
from rehab.patients.models import Patient
from rehab.patients.services import set_legal_hold
from rehab.recordings.models import VideoFile


class ExplicitBoolean(serializers.BooleanField):
    """Left out of a form, a plain one reads as false, which here would lift a hold or really prune."""

    default_empty_html = serializers.empty


class DossierSerializer(serializers.Serializer[None]):
    videos = serializers.BooleanField(
        default=False, help_text="Add the footage as it was uploaded: with sound, location, faces and excluded ranges."
    )


class LegalHoldSerializer(serializers.Serializer[None]):
    held = ExplicitBoolean()


class ErasureSerializer(serializers.Serializer[None]):
    record_number = serializers.CharField(help_text="The patient's own, to confirm.")


class PruneSerializer(serializers.Serializer[None]):
    older_than_days = serializers.IntegerField(min_value=0, max_value=MAX_AGE_DAYS, help_text="Since the upload.")
    dry_run = ExplicitBoolean(default=True, help_text="Only count. Send false to remove them.")


class PrunedSerializer(serializers.Serializer[None]):
    files = serializers.IntegerField()
    size_bytes = serializers.IntegerField()


@extend_schema(parameters=[DossierSerializer], responses={(200, "application/zip"): bytes})
@api_view(["GET"])
def dossier(request: Request, pk: UUID) -> StreamingHttpResponse:
    """Everything about the patient, as a ZIP file. For administrators."""
    patient = access.find(request, Patient, pk, Role.ADMIN)
    content = export_patient(patient, **checked(DossierSerializer(data=request.query_params)))
    disposition = content_disposition_header(True, f"patient-{patient.pk}.zip")
    return StreamingHttpResponse(content, "application/zip", headers={"Content-Disposition": disposition})


@extend_schema(request=LegalHoldSerializer, responses=LegalHoldSerializer)
@api_view(["PUT"])
def legal_hold(request: Request, pk: UUID) -> Response:
    """Place or lift a legal hold, under which nothing of the patient's can be removed. For administrators."""
    patient = access.find(request, Patient, pk, Role.ADMIN)
    set_legal_hold(patient=patient, **checked(LegalHoldSerializer(data=request.data)))
    return Response({"held": patient.legal_hold})


@extend_schema(request=ErasureSerializer, responses={204: None})
@api_view(["POST"])
def erase(request: Request, pk: UUID) -> Response:
    """Erase the patient with every video, result and report. It cannot be undone. For administrators."""
    patient = access.find(request, Patient, pk, Role.ADMIN)
    erase_patient(patient=patient, **checked(ErasureSerializer(data=request.data)))
    return Response(status=status.HTTP_204_NO_CONTENT)


@extend_schema(request=PruneSerializer, responses=PrunedSerializer)
@api_view(["POST"])
def prune_originals(request: Request) -> Response:
    """Drop the clinic's old original videos, and keep their playback copies and results. For administrators."""
    files = access.visible(request, VideoFile, Role.ADMIN)
    return Response(vars(prune(files, **checked(PruneSerializer(data=request.data)))))


urlpatterns = [
    path("patients/<uuid:pk>/export/", dossier, name="patient-export"),
    path("patients/<uuid:pk>/legal-hold/", legal_hold, name="legal-hold"),
    path("patients/<uuid:pk>/erase/", erase, name="erase-patient"),
    path("originals/prune/", prune_originals, name="prune"),
]
