from uuid import UUID

from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.reverse import reverse

from rehab.clinics import access
from rehab.recordings.delivery import deliver
from rehab.recordings.models import Recording, VideoFile


def playback_url(recording: Recording, request: Request) -> str | None:
    return reverse("api:playback", [recording.pk], request=request) if recording.playback else None


class VideoFileSerializer(serializers.ModelSerializer[VideoFile]):
    class Meta:
        model = VideoFile
        fields = ["id", "name", "size_bytes", "sha256", "recorded_at", "offset_s"]


class RecordingSerializer(serializers.ModelSerializer[Recording]):
    files = VideoFileSerializer(many=True, read_only=True, help_text="Its chapters, in order.")
    missing_chapters = serializers.ListField(child=serializers.IntegerField(), read_only=True, help_text="From 1.")
    playback_url = serializers.SerializerMethodField()

    class Meta:
        model = Recording
        fields = ["id", "session", "orientation", "duration_s", "playback_url", "files", "missing_chapters"]
        read_only_fields = ["session", "duration_s"]

    def get_playback_url(self, recording: Recording) -> str | None:
        return playback_url(recording, self.context["request"])


@extend_schema(responses={(200, "video/mp4"): bytes, (206, "video/mp4"): bytes})
@api_view(["GET", "HEAD"])
def playback(request: Request, pk: UUID) -> HttpResponseBase:
    """The H.264 copy, upright and without sound. It takes Range requests."""
    recording = access.find(request, Recording, pk)
    if not recording.playback:
        raise NotFound(_("This recording has no playback copy yet."))
    return deliver(request, recording.playback, "video/mp4")


urlpatterns = [
    path("recordings/<uuid:pk>/playback/", playback, name="playback"),
]
