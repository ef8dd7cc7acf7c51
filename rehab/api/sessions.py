from pathlib import Path
from typing import Any

from django.db.models import QuerySet
from django.urls import path
from django_filters import rest_framework as filters
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.parsers import MultiPartParser
from rest_framework.request import Request
from rest_framework.response import Response

from rehab.analysis.models import Status
from rehab.analysis.progress import with_status
from rehab.analysis.services import submit_video
from rehab.api.conventions import ClinicView, Conflict, PeriodFilters, checked
from rehab.api.receiving import VisitSerializer, check_length, content_length, disk_may_fill
from rehab.api.recordings import RecordingSerializer, playback_url
from rehab.clinics import access
from rehab.intake.refiling import delete_session
from rehab.intake.worklist import Pile, in_full, in_status, pile_of
from rehab.patients.models import Patient
from rehab.recordings.models import Session
from rehab.recordings.originals import check_room
from rehab.recordings.services import DETAILS, StaleSessionError, update_session

MULTIPART_BYTES = 64 * 1024  # More than the form's other fields and boundaries take.

SESSIONS = with_status(Session.objects.prefetch_related("recordings__files"))


class SessionSerializer(serializers.ModelSerializer[Session]):
    status = serializers.ChoiceField(Status.choices, read_only=True)
    error = serializers.CharField(read_only=True, allow_null=True)
    playback_url = serializers.SerializerMethodField(help_text="Of the first recording, once it can be played.")
    recordings = RecordingSerializer(many=True, read_only=True)
    version = serializers.IntegerField(required=False, help_text="Send the one you read, to get a 409 if it is stale.")

    class Meta:
        model = Session
        read_only_fields = ["patient", "reviewed_at", "reviewed_by", "created_at"]
        fields = ["id", "status", "error", "playback_url", "recordings", *DETAILS, "version", *read_only_fields]

    def get_playback_url(self, session: Session) -> str | None:
        first = next(iter(session.recordings.all()), None)
        return playback_url(first, self.context["request"]) if first else None

    def update(self, instance: Session, validated_data: dict[str, Any]) -> Session:
        try:
            return SESSIONS.get(pk=update_session(session=instance, **validated_data).pk)
        except StaleSessionError as error:
            raise Conflict(str(error)) from error


class VideoSerializer(VisitSerializer):
    video = serializers.FileField(allow_empty_file=True)


class SessionFilters(PeriodFilters):
    worklist = filters.ChoiceFilter(choices=Pile.choices, method="in_pile", help_text="A list of the home page.")
    status = filters.ChoiceFilter(choices=Status.choices, method="having")

    class Meta:
        model = Session
        fields = ["patient"]

    def in_pile(self, sessions: QuerySet[Session], name: str, pile: str) -> QuerySet[Session]:
        return pile_of(sessions, Pile(pile))

    def having(self, sessions: QuerySet[Session], name: str, status: str) -> QuerySet[Session]:
        return in_status(sessions, Status(status))


class SessionView(ClinicView[Session]):
    queryset = SESSIONS
    serializer_class = SessionSerializer


class SessionList(SessionView, generics.ListAPIView[Session]):
    """The clinic's sessions, oldest first."""

    parser_classes = [MultiPartParser]
    queryset = Session.objects.all()
    filterset_class = SessionFilters

    def paginate_queryset(self, queryset: Any) -> list[Any]:
        return in_full(super().paginate_queryset(queryset.values_list("pk", flat=True)) or [])

    @extend_schema(
        request=VideoSerializer, responses={201: SessionSerializer, 200: SessionSerializer, 413: None, 507: None}
    )
    @disk_may_fill()
    def post(self, request: Request) -> Response:
        """Upload a video as a new session. A video that the patient already has gives that session, with 200.

        A further GoPro chapter of the same day joins its recording. For a large file, prefer `/uploads/`.
        """
        member = access.member_of(request)
        check_length(content_length(request) - MULTIPART_BYTES)  # Before the body is read.
        check_room(content_length(request))
        upload = checked(VideoSerializer(data=request.data))
        session, created = submit_video(
            patient=access.find(request, Patient, upload["patient"]),
            member=member,
            path=Path(upload["video"].temporary_file_path()),
            name=upload["video"].name,
            date=upload["date"],
            exercise_name=upload["exercise"],
        )
        answer = self.get_serializer(SESSIONS.get(pk=session.pk))
        return Response(answer.data, status.HTTP_201_CREATED if created else status.HTTP_200_OK)


class SessionDetail(SessionView, generics.RetrieveUpdateDestroyAPIView[Session]):
    """One session. Poll it until `status` is `done` or `failed`. Deleting it removes its videos for good."""

    http_method_names = ["get", "head", "options", "patch", "delete"]

    def perform_destroy(self, instance: Session) -> None:
        delete_session(instance)


urlpatterns = [
    path("sessions/", SessionList.as_view(), name="sessions"),
    path("sessions/<uuid:pk>/", SessionDetail.as_view(), name="session"),
]
