"""The classes that the settings name. The framework's views import them, so they cannot import those views."""

from collections.abc import Iterable

from rest_framework import pagination
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request


class Pages(pagination.PageNumberPagination):
    page_size_query_param = "page_size"
    max_page_size = 500


class IgnoreAccept(DefaultContentNegotiation):
    """The URL decides the format, so that a video player's or a spreadsheet's Accept header is never a 406."""

    def select_renderer(
        self, request: Request, renderers: Iterable[BaseRenderer], format_suffix: str | None = None
    ) -> tuple[BaseRenderer, str]:
        renderer = next(iter(renderers))
        return renderer, renderer.media_type
