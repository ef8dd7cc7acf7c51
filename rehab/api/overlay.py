"""What a player draws on and under the video. Sides and owners are as the clinician has corrected them."""

from uuid import UUID

from django.http import HttpResponse
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema
from pydantic import BaseModel, RootModel
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.exceptions import NotFound
from rest_framework.request import Request

from detection.grasps.curves import Curves, hand_curves
from detection.results import Side
from rehab.analysis import runs
from rehab.analysis.overlay import Overlay, overlay_between
from rehab.api.clips import StretchSerializer
from rehab.api.conventions import checked
from rehab.clinics import access
from rehab.recordings.models import Recording
from rehab.review.corrected import corrected_hands, excluded_ranges


class WindowSerializer(serializers.Serializer[None]):
    start_s = serializers.IntegerField(default=0, min_value=0, max_value=10**6)
    length_s = serializers.IntegerField(default=10, min_value=1, max_value=60)


class OverlayAnswer(RootModel[Overlay]):
    """The hands in each frame of a stretch of video."""


class CurvesAnswer(BaseModel):
    """Speed in hand sizes a second, and opening in palm lengths. Null is a gap."""

    left: Curves
    right: Curves


@extend_schema(parameters=[WindowSerializer], responses=OverlayAnswer)
@api_view(["GET"])
def overlay(request: Request, pk: UUID) -> HttpResponse:
    """The time and hands of each frame in a stretch of the playback copy. An excluded frame has no hands."""
    recording = access.find(request, Recording, pk)
    if not recording.playback:
        raise NotFound(_("This recording has no playback copy yet."))
    window = checked(WindowSerializer(data=request.query_params))
    start_s, end_s = window["start_s"], window["start_s"] + window["length_s"]
    found = overlay_between(corrected_hands(recording), start_s, end_s, excluded_ranges(recording))
    return HttpResponse(OverlayAnswer(found).model_dump_json(), "application/json")


@extend_schema(parameters=[StretchSerializer], responses=CurvesAnswer)
@api_view(["GET"])
def curves(request: Request, pk: UUID) -> HttpResponse:
    """Each hand's speed, opening and gaps over a stretch, at up to 1,500 points."""
    recording = access.find(request, Recording, pk)
    if not runs.current_run(recording):
        raise NotFound(_("This recording has not been analysed."))
    stretch, analysis = checked(StretchSerializer(data=request.query_params)), corrected_hands(recording)
    end_s = min(stretch["end_s"] or analysis.duration_s, analysis.duration_s)
    left, right = (
        hand_curves(analysis, side, min(stretch["start_s"], end_s), end_s) for side in (Side.LEFT, Side.RIGHT)
    )
    return HttpResponse(CurvesAnswer(left=left, right=right).model_dump_json(), "application/json")


urlpatterns = [
    path("recordings/<uuid:pk>/overlay/", overlay, name="overlay"),
    path("recordings/<uuid:pk>/curves/", curves, name="curves"),
]
