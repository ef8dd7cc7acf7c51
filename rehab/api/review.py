"""Reading a recording's review, and marking its session reviewed."""

from uuid import UUID

from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.urls import path
from drf_spectacular.utils import extend_schema
from pydantic import RootModel
from rest_framework import generics, serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.views import APIView

from rehab.api.conventions import Conflict, checked
from rehab.clinics import access
from rehab.recordings.models import Recording, Session
from rehab.recordings.services import set_reviewed
from rehab.review.draft import StaleVersionError
from rehab.review.links import clip_urls
from rehab.review.models import Change
from rehab.review.services import mark_reviewed
from rehab.review.sheet import Sheet, sheet_of


class RecordingReview(RootModel[Sheet]):
    """A recording's exercises, repetitions and ranges as they stand. Times are seconds of its playback copy."""


def answer_review(request: HttpRequest, recording: Recording) -> HttpResponse:
    sheet = sheet_of(recording, clip_urls(request, recording.pk))
    return HttpResponse(RecordingReview.model_construct(sheet).model_dump_json(), "application/json")


@extend_schema(responses=RecordingReview, tags=["review"])
@api_view(["GET"])
def review(request: Request, pk: UUID) -> HttpResponse:
    """Everything to review, with the machine's figures beside the corrected ones, and the `version` to correct."""
    return answer_review(request, access.find(request, Recording, pk))


class CorrectionSerializer(serializers.ModelSerializer[Change]):
    author = serializers.CharField(source="author.get_full_name", allow_null=True, help_text="Null is the machine.")

    class Meta:
        model = Change
        fields = ["number", "action", "author", "created_at", "undone"]


@extend_schema(tags=["review"])
class History(generics.ListAPIView[Change]):
    """Every change to a recording's review, newest first."""

    serializer_class = CorrectionSerializer
    queryset = Change.objects.none()

    def get_queryset(self) -> QuerySet[Change]:
        return access.find(self.request, Recording, self.kwargs["pk"]).changes.select_related("author").reverse()


class SeenSerializer(serializers.Serializer[None]):
    versions = serializers.DictField(
        child=serializers.IntegerField(),
        required=False,
        help_text="The review's `version` for each recording's id. If one has changed since, the answer is 409.",
    )


@extend_schema(tags=["review"])
class Reviewed(APIView):
    @extend_schema(request=SeenSerializer, responses={204: None, 409: None})
    def put(self, request: Request, pk: UUID) -> Response:
        """Confirms every exercise of the session, and marks it reviewed."""
        session, seen = access.find(request, Session, pk), checked(SeenSerializer(data=request.data))
        try:
            mark_reviewed(session, author=access.member_of(request), versions=seen.get("versions"))
        except StaleVersionError as error:
            raise Conflict(str(error)) from error
        return Response(status=204)

    @extend_schema(responses={204: None})
    def delete(self, request: Request, pk: UUID) -> Response:
        """Puts the session back among those to review."""
        set_reviewed(session=access.find(request, Session, pk), member=None)
        return Response(status=204)


urlpatterns = [
    path("recordings/<uuid:pk>/review/", review, name="review"),
    path("recordings/<uuid:pk>/history/", History.as_view(), name="review-history"),
    path("sessions/<uuid:pk>/reviewed/", Reviewed.as_view(), name="reviewed"),
]
