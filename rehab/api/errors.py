"""The one shape of an error: a sentence in `detail`, and for bad input `fields`, with the messages for each."""

from collections.abc import Callable, Iterator
from typing import Any

from django.core.exceptions import ValidationError as DjangoValidationError
from django.http import HttpRequest, HttpResponse, JsonResponse
from django_stubs_ext import StrOrPromise
from rest_framework import serializers, views
from rest_framework.response import Response
from rest_framework.settings import api_settings

WHOLE = api_settings.NON_FIELD_ERRORS_KEY


def answer_error(error: Exception, context: dict[str, Any]) -> Response | None:
    if isinstance(error, DjangoValidationError):
        error = serializers.ValidationError(serializers.as_serializer_error(error))
    response = views.exception_handler(error, context)
    if response and isinstance(error, serializers.ValidationError):
        fields: dict[str, list[str]] = {}
        sentences = []
        for name, message in _messages(error.detail):
            fields.setdefault(name or WHOLE, []).append(message)
            sentences.append(f"{name}: {message}" if name else message)
        response.data = {"detail": " ".join(sentences), "fields": fields}
    return response


def _messages(detail: Any, *path: str) -> Iterator[tuple[str, str]]:
    """Each message, under a name such as `repetitions.2.end_s`. One about the whole request has no name."""
    if isinstance(detail, dict):
        for name, part in detail.items():
            yield from _messages(part, *path, *([] if name in (WHOLE, "__all__") else [str(name)]))
    elif isinstance(detail, list):
        for index, part in enumerate(detail):
            yield from _messages(part, *path, *([] if isinstance(part, str) else [str(index)]))
    else:
        yield ".".join(path), str(detail)


def or_json(page: Callable[..., HttpResponse], status: int, detail: StrOrPromise) -> Callable[..., HttpResponse]:
    """Wraps one of Django's error pages, so that a program gets this shape even where no endpoint answered."""

    def handler(request: HttpRequest, *args: Any, **kwargs: Any) -> HttpResponse:
        if request.path.startswith("/api/"):
            return JsonResponse({"detail": detail}, status=status)
        return page(request, *args, **kwargs)

    return handler
