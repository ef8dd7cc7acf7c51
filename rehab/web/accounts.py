"""Getting in: the first administrator, a link from an administrator, and one's own account. There is no sign-up."""

from uuid import UUID

from allauth.account import views as allauth
from allauth.account.utils import perform_login
from allauth.mfa.base import views as second_factor
from allauth.mfa.recovery_codes import views as recovery
from allauth.mfa.totp import views as totp
from django import forms
from django.contrib import messages
from django.contrib.auth import logout
from django.contrib.auth.decorators import login_not_required
from django.contrib.auth.forms import SetPasswordForm
from django.contrib.auth.password_validation import validate_password
from django.db import transaction
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.generic import RedirectView

from rehab.clinics import access, services
from rehab.clinics.models import Member, Role
from rehab.web.forms import errors_on, posted
from rehab.web.middleware import seconds_until_idle

PASSWORD_HELP = _("At least 10 characters. A few unrelated words do well.")


class SetupForm(forms.Form):
    clinic_name = forms.CharField(label=_("Clinic"), max_length=200, widget=forms.TextInput({"autofocus": True}))
    name = forms.CharField(label=_("Your full name"), max_length=200, required=False)
    username = forms.CharField(label=_("Username"), widget=forms.TextInput({"autocomplete": "username"}))
    password = forms.CharField(
        label=_("Password"),
        help_text=PASSWORD_HELP,
        strip=False,
        validators=[validate_password],
        widget=forms.PasswordInput({"autocomplete": "new-password"}),
    )


class NameForm(forms.ModelForm[Member]):
    class Meta:
        model = Member
        fields = ["name"]


@login_not_required
@transaction.atomic
def setup(request: HttpRequest, key: str) -> HttpResponse:
    if not services.is_setup_key(key):
        return redirect("account_login")
    form = SetupForm(posted(request))
    if form.is_valid():
        with errors_on(form):
            return _sign_in(request, services.add_member(role=Role.ADMIN, **form.cleaned_data))
    return render(request, "account/setup.html", {"form": form})


@login_not_required
def welcome(request: HttpRequest, pk: UUID, key: str) -> HttpResponse:
    """Where an invitation or a reset leads."""
    if not (member := services.member_welcomed(pk, key)):
        return render(request, "account/link_expired.html", status=404)
    form = SetPasswordForm(member, posted(request))
    form.fields["new_password1"].help_text = PASSWORD_HELP
    form.fields["new_password2"].help_text = ""
    if form.is_valid():
        return _sign_in(request, form.save())
    return render(request, "account/welcome.html", {"form": form, "member": member, "key": key})


def _sign_in(request: HttpRequest, member: Member) -> HttpResponse:
    """By way of allauth, which asks for the second factor if there is one."""
    logout(request)  # The link may have been opened on the administrator's own screen.
    response: HttpResponse = perform_login(request, member)
    return response


def account(request: HttpRequest) -> HttpResponse:
    own = services.with_sign_in_methods(access.visible(request, Member, Role.VIEWER))
    member = own.get(pk=access.member_of(request, Role.VIEWER).pk)
    form = NameForm(posted(request), instance=member)
    if form.is_valid():
        member.save(update_fields=["name"])
        messages.success(request, _("Your name is saved."))
        return redirect("account")
    return render(request, "account/account.html", {"form": form, "member": member})


@login_not_required
def idle(request: HttpRequest) -> HttpResponse:
    """The seconds until this session ends. Like any write, a POST starts them afresh."""
    return HttpResponse(str(seconds_until_idle(request)), "text/plain")


to_account = RedirectView.as_view(pattern_name="account")

urlpatterns = [
    path("setup/<str:key>/", setup, name="setup"),
    path("accounts/", account, name="account"),
    path("accounts/idle/", idle, name="idle"),
    path("accounts/welcome/<uuid:pk>/<str:key>/", welcome, name="welcome"),
    # The names below are those that allauth redirects to.
    path("accounts/login/", allauth.login, name="account_login"),
    path("accounts/login/code/", second_factor.authenticate, name="mfa_authenticate"),
    path("accounts/logout/", allauth.logout, name="account_logout"),
    path("accounts/inactive/", allauth.account_inactive, name="account_inactive"),
    path("accounts/confirm/", allauth.reauthenticate, name="account_reauthenticate"),
    path("accounts/confirm/code/", second_factor.reauthenticate, name="mfa_reauthenticate"),
    path("accounts/password/", allauth.password_change, name="account_change_password"),
    path("accounts/password/set/", to_account, name="account_set_password"),
    path("accounts/two-factor/", to_account, name="mfa_index"),
    path("accounts/two-factor/on/", totp.activate_totp, name="mfa_activate_totp"),
    path("accounts/two-factor/off/", totp.deactivate_totp, name="mfa_deactivate_totp"),
    path("accounts/two-factor/codes/", recovery.view_recovery_codes, name="mfa_view_recovery_codes"),
    path("accounts/two-factor/codes/new/", recovery.generate_recovery_codes, name="mfa_generate_recovery_codes"),
]
