"""The addresses of annotated clips."""

from collections.abc import Callable
from uuid import UUID

from django.http import HttpRequest
from django.urls import reverse

type ClipUrl = Callable[[float, float], str]


def clip_urls(request: HttpRequest, recording_id: UUID) -> ClipUrl:
    """Gives the address of any stretch of one recording."""
    base = request.build_absolute_uri(reverse("api:annotated", args=[recording_id]))
    return lambda start_s, end_s: f"{base}?start_s={start_s:.3f}&end_s={end_s:.3f}"
