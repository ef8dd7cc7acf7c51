"""Members come and go. With no mail server, an administrator hands over a link by which one sets a password."""

from typing import Any, TypedDict, Unpack
from uuid import UUID

from allauth.mfa.models import Authenticator
from allauth.socialaccount.models import SocialAccount
from django.contrib.auth.hashers import UNUSABLE_PASSWORD_PREFIX
from django.contrib.auth.tokens import default_token_generator
from django.core.exceptions import ValidationError
from django.db import transaction
from django.db.models import Exists, OuterRef, Q, QuerySet
from django.urls import reverse
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _

from rehab.clinics import tokens
from rehab.clinics.models import Clinic, Member, Role
from rehab.clinics.records import Edit, edited


class MemberValues(TypedDict, total=False):
    name: str
    role: Role
    is_active: bool


@transaction.atomic
def add_member(*, username: str, password: str, clinic_name: str, role: Role, name: str = "") -> Member:
    """Creates the member, and the clinic if it is new."""
    clinic = Clinic.objects.filter(name__iexact=clinic_name.strip()).first() or Clinic(name=clinic_name.strip())
    clinic.full_clean()
    clinic.save()
    return _create(Member(username=username, name=name, clinic=clinic, role=role), password)


def invite_member(*, clinic: Clinic, username: str, role: Role, name: str = "") -> Member:
    """Nobody can sign in to the account until its `welcome_link` has been used."""
    return _create(Member(username=username, name=name, clinic=clinic, role=role), None)


@transaction.atomic
def _create(member: Member, password: str | None) -> Member:
    member.username = Member.normalize_username(member.username)
    if Member.objects.filter(username__iexact=member.username).exists():  # Sign-in ignores case.
        raise ValidationError({"username": _("This username is taken.")})
    member.set_password(password)
    member.full_clean()
    member.save()
    return member


@transaction.atomic
def change_member(member: Member, **values: Unpack[MemberValues]) -> None:
    """Deactivation takes effect at once, and for good on the member's tokens."""
    Clinic.objects.select_for_update(no_key=True).get(pk=member.clinic_id)  # Or two could each remove the other.
    was_admin = member.is_admin
    for field, value in values.items():
        setattr(member, field, value)
    member.save(update_fields=list(values))
    administrators = Member.objects.filter(clinic=member.clinic_id, role=Role.ADMIN, is_active=True)
    if was_admin and all(each.waiting for each in with_sign_in_methods(administrators)):
        raise ValidationError(_("The clinic would be left without an administrator."))
    if not member.is_active:
        for token in member.tokens.filter(revoked_at=None):
            tokens.revoke(token)


@transaction.atomic
def reset_password(member: Member, password: str | None = None) -> None:
    """Signs the member out everywhere, and ends their old password, earlier links and single sign-on."""
    SocialAccount.objects.filter(user=member).delete()
    member.set_password(password)
    member.save(update_fields=["password"])


def remove_two_factor(member: Member) -> None:
    """For a member who has lost both their phone and their recovery codes."""
    if Authenticator.objects.filter(user=member).delete()[0]:
        edited.send(Member, edits=[Edit({"member": member.pk, "clinic": member.clinic_id}, ("two_factor",))])


def with_sign_in_methods(members: QuerySet[Member]) -> QuerySet[Member]:
    """Adds `two_factor`, `single_sign_on`, and `waiting`: that the member has no way yet to sign in."""
    methods: dict[str, Any] = {
        "two_factor": Exists(Authenticator.objects.filter(user=OuterRef("pk"), type=Authenticator.Type.TOTP)),
        "single_sign_on": Exists(SocialAccount.objects.filter(user=OuterRef("pk"))),
        "waiting": Q(password__startswith=UNUSABLE_PASSWORD_PREFIX, single_sign_on=False, is_active=True),
    }
    return members.annotate(**methods)


def welcome_link(member: Member) -> str:
    """A path that works until the member's password changes or they sign in, for `PASSWORD_RESET_TIMEOUT` at most."""
    return reverse("welcome", args=[member.pk, default_token_generator.make_token(member)])


def member_welcomed(pk: UUID | str, key: str) -> Member | None:
    member = Member.objects.filter(pk=pk, is_active=True).first()
    return member if default_token_generator.check_token(member, key) else None


def setup_key() -> str | None:
    """The secret in the link that creates the first administrator, or None once anyone has an account."""
    return None if Member.objects.exists() else salted_hmac(__name__, "setup", algorithm="sha256").hexdigest()[:32]


def is_setup_key(key: str) -> bool:
    expected = setup_key()
    return expected is not None and constant_time_compare(key, expected)
