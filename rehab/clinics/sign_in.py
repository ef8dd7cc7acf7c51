"""How allauth behaves here: whom it lets in, whom it slows down, and what the audit log hears of it."""

import time
from typing import Any

from allauth.account.adapter import DefaultAccountAdapter, get_adapter
from allauth.mfa import signals as second_factor
from allauth.socialaccount import signals as provider
from django.contrib.auth import signals as session
from django.contrib.sessions.backends.db import SessionStore
from django.http import HttpRequest
from django.urls import reverse

from rehab.clinics import audit
from rehab.clinics.models import Action, Member

ACTIVE_AT = "active_at"  # In the session: when its member last did something.


class Accounts(DefaultAccountAdapter):  # type: ignore[misc]
    def is_open_for_signup(self, request: HttpRequest) -> bool:
        return False

    def get_password_change_redirect_url(self, request: HttpRequest) -> str:
        return reverse("account")

    def _get_login_attempts_cache_key(self, request: HttpRequest, **credentials: Any) -> str:
        """By name and address together: a clinic shares one address, and a stranger must not lock a name out."""
        return f"{super()._get_login_attempts_cache_key(request, **credentials)} {self.get_client_ip(request)}"

    def authentication_failed(self, request: HttpRequest, **credentials: Any) -> None:
        """An unknown name is not logged: it has no clinic, and is often a password typed in the wrong box."""
        if member := Member.objects.filter(username__iexact=credentials.get("username")).first():
            _failed(request, member)


def actor_of(request: HttpRequest, member: Member) -> audit.Actor:
    match = request.resolver_match
    route = (match.view_name if match.url_name else match.route) if match else ""
    address = get_adapter().get_client_ip(request) if request.META.get("REMOTE_ADDR") else None
    return audit.Actor(route, member, getattr(request, "auth", None), address)


def listen() -> None:
    session.user_logged_in.connect(_signed_in)
    session.user_logged_out.connect(_signed_out)
    second_factor.authentication_failed.connect(_failed)
    for signal in (
        second_factor.authenticator_added,
        second_factor.authenticator_removed,
        second_factor.authenticator_reset,
    ):
        signal.connect(_second_factor_changed)
    provider.social_account_added.connect(_linked)


def _signed_in(request: HttpRequest, user: Member, **_: Any) -> None:
    request.session[ACTIVE_AT] = time.time()
    SessionStore.clear_expired()
    audit.log_account(actor_of(request, user), Action.SIGN_IN, user)


def _signed_out(request: HttpRequest, user: Member | None, **_: Any) -> None:
    if user:
        audit.log_account(actor_of(request, user), Action.SIGN_OUT, user)


def _failed(request: HttpRequest, user: Member, **_: Any) -> None:
    audit.log_account(actor_of(request, user), Action.SIGN_IN_FAILED, user)


def _second_factor_changed(request: HttpRequest, user: Member, authenticator: Any, **_: Any) -> None:
    audit.log_account(actor_of(request, user), Action.CHANGE, user, authenticator.type)


def _linked(request: HttpRequest, sociallogin: Any, **_: Any) -> None:
    audit.log_account(actor_of(request, sociallogin.user), Action.CHANGE, sociallogin.user, "single_sign_on")
