from uuid import UUID

from allauth.account.decorators import reauthentication_required
from django import forms
from django.contrib import messages
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext as _
from django.views.decorators.http import require_POST

from rehab.clinics import access, tokens
from rehab.clinics.models import Role, Token
from rehab.web.forms import posted


class TokenForm(forms.ModelForm[Token]):
    class Meta:
        model = Token
        fields = ["name", "read_only"]
        widgets = {"name": forms.TextInput({"autofocus": True})}


def token_list(request: HttpRequest) -> HttpResponse:
    return render(
        request, "tokens/list.html", {"tokens": tokens.tokens_managed_by(access.member_of(request, Role.VIEWER))}
    )


def add_token(request: HttpRequest) -> HttpResponse:
    """Asks for the password again: a token outlives the session, so an unattended screen must not give one."""
    has_password = access.member_of(request, Role.VIEWER).has_usable_password()
    return (reauthentication_required(_add_token) if has_password else _add_token)(request)


def _add_token(request: HttpRequest) -> HttpResponse:
    form = TokenForm(posted(request))
    secret = (
        tokens.issue_token(access.member_of(request, Role.VIEWER), **form.cleaned_data) if form.is_valid() else None
    )
    return render(request, "tokens/add.html", {"form": form, "secret": secret})


@require_POST
def revoke_token(request: HttpRequest, pk: UUID) -> HttpResponse:
    tokens.revoke(
        access.find(request, tokens.tokens_managed_by(access.member_of(request, Role.VIEWER)), pk, Role.VIEWER)
    )
    messages.success(request, _("The token is revoked."))
    return redirect("tokens")


urlpatterns = [
    path("tokens/", token_list, name="tokens"),
    path("tokens/add/", add_token, name="add-token"),
    path("tokens/<uuid:pk>/revoke/", revoke_token, name="revoke-token"),
]
