"""An administrator's pages: who belongs to the clinic, and in what role."""

from uuid import UUID

from django import forms
from django.contrib import messages
from django.db.models import QuerySet
from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.utils.translation import gettext_lazy as _
from django.views.decorators.http import require_POST

from rehab.clinics import access, services
from rehab.clinics.models import Clinic, Member, Role
from rehab.web.forms import errors_on, posted


class ClinicForm(forms.ModelForm[Clinic]):
    class Meta:
        model = Clinic
        fields = ["name", "requires_two_factor"]


class PersonForm(forms.Form):
    name = Member._meta.get_field("name").formfield()
    role = forms.ChoiceField(
        label=_("Role"),
        choices=Role.choices,
        initial=Role.CLINICIAN,
        help_text=_(
            "A viewer reads and exports. A clinician also uploads, corrects and signs. "
            "An administrator also manages members, reads the audit log and erases."
        ),
    )


class InviteForm(PersonForm):
    username = forms.CharField(label=_("Username"), help_text=_("To sign in with: letters, digits and . @ + - _"))

    field_order = ["name", "username", "role"]


def _members(request: HttpRequest) -> QuerySet[Member]:
    return services.with_sign_in_methods(access.visible(request, Member, Role.ADMIN))


def _find(request: HttpRequest, pk: UUID) -> Member:
    return access.find(request, _members(request), pk)


def member_list(request: HttpRequest) -> HttpResponse:
    members = _members(request).order_by("-is_active", "username")
    form = ClinicForm(posted(request), instance=access.visible(request, Clinic).get())
    if form.is_valid():
        form.save()
        messages.success(request, _("The clinic's settings are saved."))
        return redirect("members")
    return render(request, "members/list.html", {"members": members, "form": form})


def invite(request: HttpRequest) -> HttpResponse:
    clinic = access.member_of(request, Role.ADMIN).clinic
    form = InviteForm(posted(request))
    if form.is_valid():
        with errors_on(form):
            return redirect(services.invite_member(clinic=clinic, **form.cleaned_data))
    return render(request, "members/invite.html", {"form": form})


def member_page(request: HttpRequest, pk: UUID) -> HttpResponse:
    member = _find(request, pk)
    form = PersonForm(posted(request), initial={"name": member.name, "role": member.role})
    if form.is_valid():
        with errors_on(form):
            services.change_member(member, **form.cleaned_data)
            messages.success(request, _("The member is saved."))
            return redirect("members" if member.is_admin or member != request.user else "home")
        member.refresh_from_db()
    link = request.build_absolute_uri(services.welcome_link(member)) if member.waiting else None
    return render(request, "members/member.html", {"member": member, "form": form, "link": link})


@require_POST
def set_active(request: HttpRequest, pk: UUID, is_active: bool) -> HttpResponse:
    member = _find(request, pk)
    try:
        services.change_member(member, is_active=is_active)
    except forms.ValidationError as error:
        messages.error(request, " ".join(error.messages))
    return redirect(member)


@require_POST
def reset_password(request: HttpRequest, pk: UUID) -> HttpResponse:
    services.reset_password(member := _find(request, pk))
    return redirect(member)


@require_POST
def remove_two_factor(request: HttpRequest, pk: UUID) -> HttpResponse:
    services.remove_two_factor(member := _find(request, pk))
    messages.success(request, _("Two-factor sign-in is off for this member."))
    return redirect(member)


urlpatterns = [
    path("members/", member_list, name="members"),
    path("members/invite/", invite, name="invite-member"),
    path("members/<uuid:pk>/", member_page, name="member"),
    path("members/<uuid:pk>/activate/", set_active, {"is_active": True}, name="activate-member"),
    path("members/<uuid:pk>/deactivate/", set_active, {"is_active": False}, name="deactivate-member"),
    path("members/<uuid:pk>/reset-password/", reset_password, name="reset-password"),
    path("members/<uuid:pk>/remove-two-factor/", remove_two_factor, name="remove-two-factor"),
]
