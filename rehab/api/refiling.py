"""Moving, splitting, turning and deleting what has been uploaded."""

from typing import Any
from uuid import UUID

from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.request import Request
from rest_framework.response import Response

from detection.video import MAX_DURATION_S
from rehab.api.conventions import ClinicView, checked
from rehab.api.jobs import TaskSerializer
from rehab.api.recordings import RecordingSerializer
from rehab.api.sessions import SessionSerializer, SessionView
from rehab.clinics import access
from rehab.intake.refiling import delete_recording, move_recording, move_session, turn_recording
from rehab.intake.splitting import Part, start_split
from rehab.patients.models import Patient
from rehab.recordings.models import Recording


class MoveSerializer(serializers.Serializer[None]):
    patient = serializers.UUIDField()

    def validate_patient(self, pk: UUID) -> Patient:
        return access.find(self.context["request"], Patient, pk)


class SplitSerializer(MoveSerializer):
    at_s = serializers.FloatField(min_value=0, max_value=MAX_DURATION_S, help_text="A time of the playback copy.")
    part = serializers.ChoiceField(Part.choices, default=Part.AFTER, help_text="The part that goes to `patient`.")


def _asked(serializer: type[MoveSerializer], request: Request) -> Any:
    return checked(serializer(data=request.data, context={"request": request}))


class SessionMove(SessionView):
    @extend_schema(request=MoveSerializer, responses=SessionSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Give the session to another patient. It keeps its corrections, and is to be reviewed again."""
        move_session(session=self.get_object(), **_asked(MoveSerializer, request))
        return Response(self.get_serializer(self.get_object()).data)


class RecordingView(ClinicView[Recording]):
    queryset = Recording.objects.all()
    serializer_class = RecordingSerializer


class RecordingDetail(RecordingView, generics.RetrieveUpdateDestroyAPIView[Recording]):
    """One recording. A new `orientation` has it analysed again. Deleting a session's last one deletes the session."""

    http_method_names = ["get", "head", "options", "patch", "delete"]

    def perform_update(self, serializer: serializers.BaseSerializer[Recording]) -> None:
        if serializer.instance and serializer.validated_data:
            turn_recording(recording=serializer.instance, **serializer.validated_data)

    def perform_destroy(self, instance: Recording) -> None:
        delete_recording(instance)


class RecordingMove(RecordingView):
    @extend_schema(request=MoveSerializer)
    def post(self, request: Request, pk: UUID) -> Response:
        """Give one recording to another patient's session of the same day."""
        recording = self.get_object()
        move_recording(recording=recording, member=access.member_of(request), **_asked(MoveSerializer, request))
        return Response(self.get_serializer(recording).data)


class RecordingSplit(RecordingView):
    @extend_schema(request=SplitSerializer, responses={202: TaskSerializer})
    def post(self, request: Request, pk: UUID) -> Response:
        """Split a recording that holds two patients. Two new recordings, with files of their own, take its place."""
        recording = self.get_object()
        task = start_split(recording=recording, member=access.member_of(request), **_asked(SplitSerializer, request))
        return Response(TaskSerializer(task, context={"request": request}).data, status.HTTP_202_ACCEPTED)


urlpatterns = [
    path("sessions/<uuid:pk>/move/", SessionMove.as_view(), name="move-session"),
    path("recordings/<uuid:pk>/", RecordingDetail.as_view(), name="recording"),
    path("recordings/<uuid:pk>/move/", RecordingMove.as_view(), name="move-recording"),
    path("recordings/<uuid:pk>/split/", RecordingSplit.as_view(), name="split-recording"),
]
