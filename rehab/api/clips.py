"""The annotated MP4."""

from uuid import UUID

from django.core.exceptions import ValidationError
from django.http import FileResponse
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers, status
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from rehab.api.conventions import checked
from rehab.api.jobs import TaskSerializer
from rehab.clinics import access
from rehab.recordings import storage
from rehab.recordings.models import Recording
from rehab.review import clips


class StretchSerializer(serializers.Serializer[None]):
    start_s = serializers.FloatField(default=0, min_value=0)
    end_s = serializers.FloatField(default=None, min_value=0, help_text="The end of the video, if left out.")


class Annotated(APIView):
    @extend_schema(parameters=[StretchSerializer], responses={(200, "video/mp4"): bytes})
    def get(self, request: Request, pk: UUID) -> FileResponse:
        """Up to 60 s, with the corrected hands and counts. Faces are blurred automatically; some are missed."""
        recording = access.find(request, Recording, pk)
        start_s, end_s = clips.bounds_s(recording, **checked(StretchSerializer(data=request.query_params)))
        if end_s - start_s > clips.LONGEST_AT_ONCE_S:
            raise ValidationError(_("For over %d s, POST to this address instead.") % clips.LONGEST_AT_ONCE_S)
        with storage.scratch() as folder:
            clips.write_clip(recording, folder / "clip.mp4", start_s, end_s)
            file = (folder / "clip.mp4").open("rb")  # It can still be read once its folder has gone.
        return FileResponse(file, as_attachment=True, filename=clips.file_name(start_s, end_s))

    @extend_schema(request=StretchSerializer, responses={202: TaskSerializer})
    def post(self, request: Request, pk: UUID) -> Response:
        """Has the worker make the same video at any length. Poll the task until it has a `file_url`."""
        recording, member = access.find(request, Recording, pk), access.member_of(request)
        task = clips.start_clip(recording, member=member, **checked(StretchSerializer(data=request.data)))
        return Response(TaskSerializer(task, context={"request": request}).data, status.HTTP_202_ACCEPTED)


urlpatterns = [path("recordings/<uuid:pk>/annotated/", Annotated.as_view(), name="annotated")]
