"""Signing in and out, and the first administrator. Nobody can sign themselves up."""

from allauth.account import views as allauth
from django import forms
from django.contrib.auth import login
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.password_validation import validate_password
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext_lazy as _

from rehab.clinics.models import Role
from rehab.clinics.services import add_member, is_setup_key
from rehab.web.forms import errors_on, posted


class SetupForm(forms.Form):
    clinic_name = forms.CharField(label=_("Clinic"), max_length=200, widget=forms.TextInput({"autofocus": True}))
    username = forms.CharField(label=_("Username"), widget=forms.TextInput({"autocomplete": "username"}))
    password = forms.CharField(
        label=_("Password"),
        help_text=_("At least 10 characters."),
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


@login_not_required
@transaction.atomic
def setup(request: HttpRequest, key: str) -> HttpResponse:
    if not is_setup_key(key):
        return redirect("account_login")
    form = SetupForm(posted(request))
    if form.is_valid():
        with errors_on(form):
            login(request, add_member(role=Role.ADMIN, **form.cleaned_data))
            return redirect("home")
    return render(request, "account/setup.html", {"form": form})


urlpatterns = [
    path("setup/<str:key>/", setup, name="setup"),
    path("accounts/login/", allauth.login, name="account_login"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/inactive/", allauth.account_inactive, name="account_inactive"),
    path("accounts/password/", allauth.password_change, name="account_change_password"),
]
