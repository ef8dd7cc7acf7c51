"""Corrections. Each takes the `version` of the review that its writer saw, and answers with the review as it now is."""

from collections.abc import Callable
from typing import Any
from uuid import UUID

from django.http import HttpResponse
from django.urls import URLPattern, path
from drf_spectacular.utils import OpenApiResponse, extend_schema
from rest_framework import serializers
from rest_framework.request import Request
from rest_framework.views import APIView

from detection.results import GraspType, Outcome, Side
from rehab.api.conventions import Conflict, checked
from rehab.api.review import RecordingReview, answer_review
from rehab.clinics import access
from rehab.recordings.models import Recording
from rehab.review import exercises, models, range_corrections, repetitions
from rehab.review.draft import StaleVersionError
from rehab.review.models import Exercise
from rehab.review.ranges import RangeKind
from rehab.review.undo import undo

Body = type[serializers.Serializer[None]]


class Choice(serializers.ChoiceField):
    """Gives the member of `kind`, where DRF would give its bare text."""

    def __init__(self, labels: Any, kind: Callable[[str], object], **options: Any) -> None:
        super().__init__(labels.choices, **options)
        self.kind = kind

    def to_internal_value(self, data: Any) -> Any:
        return self.kind(super().to_internal_value(data))


class VersionSerializer(serializers.Serializer[None]):
    version = serializers.IntegerField(min_value=0, help_text="Of the review that you are correcting.")


class SpanSerializer(serializers.Serializer[None]):
    start_s = serializers.FloatField(min_value=0)
    end_s = serializers.FloatField(min_value=0)


class ExerciseSerializer(SpanSerializer):
    side = Choice(models.Hand, Side)
    name = serializers.CharField(max_length=80, required=False, allow_blank=True, help_text="Standard, or your own.")
    prescribed = serializers.IntegerField(
        min_value=1, max_value=models.MOST_PRESCRIBED, required=False, allow_null=True
    )
    unable = serializers.BooleanField(required=False)


class RepetitionSerializer(serializers.Serializer[None]):
    start_s = serializers.FloatField(min_value=0, required=False, allow_null=True)
    contact_s = serializers.FloatField(min_value=0, required=False, allow_null=True)
    release_s = serializers.FloatField(min_value=0, required=False, allow_null=True)
    end_s = serializers.FloatField(min_value=0, required=False, allow_null=True)
    outcome = Choice(models.Outcome, Outcome, required=False)
    grasp_type = Choice(models.Grasp, GraspType, required=False)


class NewRepetitionSerializer(RepetitionSerializer):
    side = Choice(models.Hand, Side)


class RangeSerializer(SpanSerializer):
    kind = Choice(RangeKind, RangeKind)
    side = Choice(models.Hand, Side, required=False, help_text="The hand that is someone else's.")


class MomentSerializer(serializers.Serializer[None]):
    at_s = serializers.FloatField(min_value=0)


class DecisionSerializer(serializers.Serializer[None]):
    accept = serializers.BooleanField()


def correction(service: Callable[..., None], body: Body | None = None) -> Callable[..., HttpResponse]:
    """A view's method that hands its subject, the rest of its path and its checked body to `service`."""

    @extend_schema(
        operation_id=service.__name__,
        description=service.__doc__,
        tags=["review"],
        parameters=[VersionSerializer],
        request=body,
        responses={200: RecordingReview, 409: OpenApiResponse(description="The review has changed since `version`.")},
    )
    def method(view: Any, request: Request, pk: UUID, **rest_of_path: int) -> HttpResponse:
        subject = access.find(request, view.subject, pk)
        values = checked(VersionSerializer(data=request.query_params))
        if body:
            values |= checked(body(data=request.data, partial=request.method == "PATCH"))
        try:
            service(subject, **rest_of_path, **values, author=access.member_of(request))
        except StaleVersionError as error:
            raise Conflict(str(error)) from error
        return answer_review(request, getattr(subject, "recording", subject))

    return method


def route(address: str, name: str, **methods: Callable[..., HttpResponse]) -> URLPattern:
    subject = Recording if address.startswith(RECORDING) else Exercise
    view: type[APIView] = type("Correction", (APIView,), {"subject": subject, **methods})
    return path(address, view.as_view(), name=name)


RECORDING, EXERCISE = "recordings/<uuid:pk>/", "exercises/<uuid:pk>/"
REPETITION = f"{EXERCISE}repetitions/<int:number>/"

urlpatterns = [
    route(f"{RECORDING}exercises/", "add-exercise", post=correction(exercises.add_exercise, ExerciseSerializer)),
    route(
        f"{RECORDING}repetitions/",
        "add-repetition",
        post=correction(repetitions.add_repetition, NewRepetitionSerializer),
    ),
    route(f"{RECORDING}ranges/", "add-range", post=correction(range_corrections.add_range, RangeSerializer)),
    route(f"{RECORDING}ranges/<int:number>/", "remove-range", delete=correction(range_corrections.remove_range)),
    route(f"{RECORDING}undo/", "undo", post=correction(undo)),
    route(
        EXERCISE,
        "exercise",
        patch=correction(exercises.change_exercise, ExerciseSerializer),
        delete=correction(exercises.delete_exercise),
    ),
    route(f"{EXERCISE}confirm/", "confirm-exercise", post=correction(exercises.confirm_exercise)),
    route(f"{EXERCISE}split/", "split-exercise", post=correction(exercises.split_exercise, MomentSerializer)),
    route(f"{EXERCISE}merge/", "merge-exercises", post=correction(exercises.merge_exercises)),
    route(f"{EXERCISE}proposal/", "settle-proposal", post=correction(exercises.settle_proposal, DecisionSerializer)),
    route(
        REPETITION,
        "repetition",
        patch=correction(repetitions.change_repetition, RepetitionSerializer),
        delete=correction(repetitions.delete_repetition),
    ),
    route(f"{REPETITION}split/", "split-repetition", post=correction(repetitions.split_repetition, MomentSerializer)),
    route(f"{REPETITION}merge/", "merge-repetitions", post=correction(repetitions.merge_repetitions)),
]
