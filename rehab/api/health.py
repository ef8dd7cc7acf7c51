"""For monitoring."""

from dataclasses import asdict

from django.db import connection
from django.urls import path
from drf_spectacular.utils import extend_schema, inline_serializer
from pydantic import RootModel
from rest_framework import serializers
from rest_framework.decorators import api_view, authentication_classes, permission_classes
from rest_framework.request import Request
from rest_framework.response import Response

from rehab.clinics import access
from rehab.ops.health import Health, health


class HealthAnswer(RootModel[Health]):
    """The workers, and the depth of the queue."""


@extend_schema(responses=HealthAnswer)
@api_view(["GET"])
def details(request: Request) -> Response:
    """The workers and the queue's depth. Alert when `ok` is false; `problems` says why."""
    access.member_of(request)
    return Response(asdict(health()))


@extend_schema(responses=inline_serializer("Ping", {"ok": serializers.BooleanField()}))
@api_view(["GET"])
@authentication_classes([])
@permission_classes([])
def ping(request: Request) -> Response:
    """Answers while the web server can reach its database. It needs no sign-in, and says nothing else."""
    connection.ensure_connection()
    return Response({"ok": True})


urlpatterns = [
    path("health/", details, name="health"),
    path("health/ping/", ping, name="ping"),
]
