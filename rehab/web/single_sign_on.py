"""Signing in through the hospital's OpenID Connect provider.

The provider's word creates no account, and no name or address is matched. An identity is linked to a member by someone
who has proved to be that member: with an administrator's link, or while signed in.
"""

import logging
from typing import Any, NoReturn

from allauth.account.utils import get_next_redirect_url
from allauth.core.exceptions import ImmediateHttpResponse
from allauth.socialaccount.adapter import DefaultSocialAccountAdapter, get_adapter
from allauth.socialaccount.providers.openid_connect import views as oidc
from django import forms
from django.conf import settings
from django.contrib import messages
from django.contrib.auth.decorators import login_not_required
from django.http import Http404, HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path, reverse
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST
from requests import RequestException

from rehab.clinics.services import member_welcomed

logger = logging.getLogger(__name__)


class LinkForm(forms.Form):
    """The two parts of an administrator's link."""

    member = forms.UUIDField()
    key = forms.CharField()


class Provider(DefaultSocialAccountAdapter):  # type: ignore[misc]
    def pre_social_login(self, request: HttpRequest, sociallogin: Any) -> None:
        if sociallogin.is_existing or sociallogin.state["process"] == "connect":
            return
        link = sociallogin.state.get("data")
        if not (member := link and member_welcomed(*link)):
            _turn_back(request, _("That account is not linked to a member here. Ask your administrator for a link."))
        sociallogin.connect(request, member)

    def on_authentication_error(self, request: HttpRequest, provider: Any, **details: Any) -> None:
        _failed(request, details.get("exception") or details.get("error"))

    def get_connect_redirect_url(self, request: HttpRequest, socialaccount: Any) -> str:
        return reverse("account")


@login_not_required
@require_POST
def start(request: HttpRequest, provider_id: str) -> HttpResponse:
    """Leaves by a refresh: the content security policy lets no form, nor its redirect, lead to another site."""
    if not any(app.provider_id == provider_id for app in get_adapter().list_apps(request)):
        raise Http404
    form = LinkForm(request.POST)
    link = (str(form.cleaned_data["member"]), form.cleaned_data["key"]) if form.is_valid() else None
    process = "connect" if request.user.is_authenticated and not link else "login"
    provider = get_adapter().get_provider(request, provider_id)
    try:
        there = provider.redirect(request, process, get_next_redirect_url(request), link).url
    except RequestException as error:
        _failed(request, error)
    response = render(request, "account/leaving.html", {"there": there})
    response["Refresh"] = f"0; url={there}"
    return response


@login_not_required
def finish(request: HttpRequest, provider_id: str) -> Any:
    try:
        return oidc.callback(request, provider_id)
    except RequestException as error:
        _failed(request, error)


def _failed(request: HttpRequest, reason: object) -> NoReturn:
    logger.warning("Single sign-on failed: %s", reason)
    _turn_back(request, _("Single sign-on was cancelled, or did not answer as it should. Please try again."))


def _turn_back(request: HttpRequest, message: str) -> NoReturn:
    messages.error(request, message)
    raise ImmediateHttpResponse(redirect("account" if request.user.is_authenticated else settings.LOGIN_URL))


urlpatterns = [
    path("accounts/<slug:provider_id>/start/", start, name="openid_connect_login"),
    path("accounts/<slug:provider_id>/callback/", finish, name="openid_connect_callback"),
]
