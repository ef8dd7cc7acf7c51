"""What every endpoint shares: the shape of an error, and who chooses the format."""

from collections.abc import Iterable
from typing import Any

from django.core.exceptions import ValidationError as DjangoValidationError
from rest_framework import serializers, views
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request
from rest_framework.response import Response


class IgnoreAccept(DefaultContentNegotiation):
    """The URL decides the format, so that a video player's or a spreadsheet's Accept header is never a 406."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type


def answer_error(error: Exception, context: dict[str, Any]) -> Response | None:
    """Every error has a sentence in `detail`. Bad input also has `fields`, with the messages for each."""
    if isinstance(error, DjangoValidationError):
        error = serializers.ValidationError(serializers.as_serializer_error(error))
    response = views.exception_handler(error, context)
    if response and isinstance(error, serializers.ValidationError):
        fields = serializers.as_serializer_error(error)
        detail = " ".join(f"{name}: {message}" for name, messages in fields.items() for message in messages)
        response.data = {"detail": detail, "fields": fields}
    return response


def checked(serializer: serializers.BaseSerializer[Any]) -> Any:
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data
