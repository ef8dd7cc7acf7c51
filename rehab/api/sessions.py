from pathlib import Path

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from rehab.analysis.models import Status
from rehab.analysis.progress import with_status
from rehab.analysis.services import submit_video
from rehab.api.conventions import checked
from rehab.api.recordings import RecordingSerializer, playback_url
from rehab.clinics import access
from rehab.patients.models import Patient, StandardExercise
from rehab.recordings.models import Session


class SessionSerializer(serializers.ModelSerializer[Session]):
    status = serializers.ChoiceField(Status.choices, read_only=True)
    error = serializers.CharField(read_only=True, allow_null=True)
    playback_url = serializers.SerializerMethodField(help_text="Of the first recording, once it can be played.")
    recordings = RecordingSerializer(many=True, read_only=True)

    class Meta:
        model = Session
        fields = ["id", "patient", "date", "status", "error", "playback_url", "recordings", "created_at"]

    def get_playback_url(self, session: Session) -> str | None:
        first = session.recordings.first()
        return playback_url(first, self.context["request"]) if first else None


class UploadSerializer(serializers.Serializer[None]):
    patient = serializers.UUIDField()
    video = serializers.FileField()
    date = serializers.DateField(default=None, allow_null=True, help_text="Of the visit. Today, if left out.")
    exercise = serializers.ChoiceField(
        StandardExercise.choices, default="", allow_blank=True, help_text="When the video holds only this one."
    )


class SessionView(generics.GenericAPIView[Session]):
    serializer_class = SessionSerializer

    def get_queryset(self) -> QuerySet[Session]:
        return with_status(access.visible(self.request, Session)).prefetch_related("recordings")


class SessionList(SessionView, generics.ListAPIView[Session]):
    """The clinic's sessions, oldest first."""

    parser_classes = [MultiPartParser]

    @extend_schema(request=UploadSerializer, responses={201: SessionSerializer, 200: SessionSerializer})
    def post(self, request: Request) -> Response:
        """Upload a video as a new session. A video that the patient already has gives that session, with 200."""
        member = access.member_of(request)  # Before the body is read.
        upload = checked(UploadSerializer(data=request.data))
        session, created = submit_video(
            patient=access.find(request, Patient, upload["patient"]),
            member=member,
            path=Path(upload["video"].temporary_file_path()),
            name=upload["video"].name,
            date=upload["date"],
            exercise_name=upload["exercise"],
        )
        answer = self.get_serializer(self.get_queryset().get(pk=session.pk))
        return Response(answer.data, status.HTTP_201_CREATED if created else status.HTTP_200_OK)


class SessionDetail(SessionView, generics.RetrieveAPIView[Session]):
    """One session. Poll it until `status` is `done` or `failed`."""


urlpatterns = [
    path("sessions/", SessionList.as_view(), name="sessions"),
    path("sessions/<uuid:pk>/", SessionDetail.as_view(), name="session"),
]
