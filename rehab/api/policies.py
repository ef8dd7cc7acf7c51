"""The classes that the settings name. The framework's views import them, so they cannot import those views."""

from collections.abc import Iterable
from typing import Any

from django.core.exceptions import PermissionDenied
from django.utils.translation import gettext as _
from rest_framework import authentication, exceptions, pagination, parsers
from rest_framework.negotiation import DefaultContentNegotiation
from rest_framework.renderers import BaseRenderer
from rest_framework.request import Request

from rehab.clinics.access import SAFE_METHODS
from rehab.clinics.models import Member, Token
from rehab.clinics.tokens import token_for


class BearerToken(authentication.TokenAuthentication):
    """Refuses a read-only token's writes here, where no view's own permissions can leave the check out."""

    keyword = "Bearer"

    def authenticate(self, request: Request) -> tuple[Member, Token] | None:
        found = super().authenticate(request)
        if found and found[1].read_only and request.method not in SAFE_METHODS:
            request.user, request.auth = found  # For the audit log.
            raise PermissionDenied(_("This token is read-only."))
        return found

    def authenticate_credentials(self, key: str) -> tuple[Member, Token]:
        if not (token := token_for(key)):
            raise exceptions.AuthenticationFailed(_("This token is unknown, or has been revoked."))
        return token.member, token


class Json(parsers.JSONParser):
    def parse(self, *args: Any, **kwargs: Any) -> Any:
        try:
            return super().parse(*args, **kwargs)
        except RecursionError as error:
            raise exceptions.ParseError(_("The JSON is nested too deeply.")) from error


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
