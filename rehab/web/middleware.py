"""What holds for every request, so that no view can forget it."""

import math
import time
from collections.abc import Callable

from allauth.mfa.utils import is_mfa_enabled
from django.conf import settings
from django.contrib.auth import logout
from django.http import HttpRequest, HttpResponseBase, HttpResponsePermanentRedirect, JsonResponse
from django.middleware.common import CommonMiddleware
from django.shortcuts import redirect, resolve_url
from django.utils.cache import add_never_cache_headers
from django.utils.translation import gettext as _
from django_htmx.http import HttpResponseClientRefresh

from rehab.clinics import audit
from rehab.clinics.access import SAFE_METHODS
from rehab.clinics.models import Action, Member
from rehab.clinics.sign_in import ACTIVE_AT, actor_of

type View = Callable[[HttpRequest], HttpResponseBase]

ACTIVITY_STEP_S = 60  # Saves the session once a minute, and not for each chunk of an upload.
OWN_ACCOUNT = "/accounts/"


class RedirectKeepingMethod(HttpResponsePermanentRedirect):
    status_code = 308


class AppendSlash(CommonMiddleware):
    """After the usual 301 a client repeats a POST as a GET, and takes the list that it gets for success."""

    response_redirect_class = RedirectKeepingMethod


def never_store(get_response: View) -> View:
    """Keeps patients' data out of the caches of browsers and proxies. Static files are served before this."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        response = get_response(request)
        add_never_cache_headers(response)
        response["Cross-Origin-Resource-Policy"] = "same-origin"
        return response

    return middleware


def keep_audit_log(get_response: View) -> View:
    def middleware(request: HttpRequest) -> HttpResponseBase:
        with audit.following() as trail:
            response = get_response(request)
        if isinstance(request.user, Member):  # Asked afterwards: a token's member is known only to the view.
            if response.status_code == 403 and request.resolver_match:
                audit.Trail().write(actor_of(request, request.user), Action.DENIED)
            elif response.status_code < 400:
                trail.write(actor_of(request, request.user), _reading(request, response))
        return response

    return middleware


def _reading(request: HttpRequest, response: HttpResponseBase) -> Action | None:
    if request.path.startswith(OWN_ACCOUNT):
        return None
    if response.get("Content-Disposition", "").startswith("attachment"):
        return Action.EXPORT
    if response.get("Content-Type", "").startswith("video/"):
        return Action.PLAYBACK
    return Action.VIEW if request.method == "GET" and response.status_code < 300 else None


def sign_out_when_idle(get_response: View) -> View:
    """After `SESSION_COOKIE_AGE` with no activity. Opening a page or a write is activity; a page's polls are not."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        if request.user.is_authenticated and not seconds_until_idle(request):
            logout(request)
        fragment = "HX-Request" in request.headers
        opens_page = request.headers.get("Accept", "").startswith("text/html") and not fragment
        due = request.user.is_authenticated and time.time() > request.session[ACTIVE_AT] + ACTIVITY_STEP_S
        if due and (opens_page or request.method not in SAFE_METHODS):
            request.session[ACTIVE_AT] = time.time()
        response = get_response(request)
        if fragment and response.get("Location", "").startswith(resolve_url(settings.LOGIN_URL)):
            return HttpResponseClientRefresh()  # Or the sign-in page would be swapped into the patient's.
        return response

    return middleware


def seconds_until_idle(request: HttpRequest) -> int:
    if not request.user.is_authenticated:
        return 0
    return max(0, math.ceil(request.session.get(ACTIVE_AT, 0) + settings.SESSION_COOKIE_AGE - time.time()))


def require_two_factor(get_response: View) -> View:
    """Where the clinic asks for it, a member with a password can do nothing else until it is set up."""

    def middleware(request: HttpRequest) -> HttpResponseBase:
        member = request.user
        if (
            isinstance(member, Member)
            and not request.path.startswith(OWN_ACCOUNT)
            and member.clinic.requires_two_factor
            and member.has_usable_password()
            and not is_mfa_enabled(member)
        ):
            if request.path.startswith("/api/"):
                return JsonResponse({"detail": _("Set up two-factor sign-in first.")}, status=403)
            return redirect("mfa_activate_totp")
        return get_response(request)

    return middleware
