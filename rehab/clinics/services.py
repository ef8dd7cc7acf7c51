from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.crypto import constant_time_compare, salted_hmac
from django.utils.translation import gettext as _
from knox.models import AuthToken

from rehab.clinics.models import Clinic, Member, Role


@transaction.atomic
def add_member(*, username: str, password: str, clinic_name: str, role: Role) -> Member:
    """Creates the member, and the clinic if it is new."""
    if Member.objects.filter(username__iexact=username).exists():  # Sign-in ignores case.
        raise ValidationError({"username": _("This username is taken.")})
    clinic, _created = Clinic.objects.get_or_create(name=clinic_name.strip())
    clinic.full_clean()
    member = Member(username=username, clinic=clinic, role=role)
    member.set_password(password)
    member.full_clean()
    member.save()
    return member


def issue_token(member: Member) -> str:
    """A new API token. Only its hash is kept, so it can be shown just this once."""
    _row, token = AuthToken.objects.create(member)
    return str(token)


def setup_key() -> str | None:
    """The secret in the link that creates the first administrator, or None once anyone has an account."""
    return None if Member.objects.exists() else salted_hmac(__name__, "setup", algorithm="sha256").hexdigest()[:32]


def is_setup_key(key: str) -> bool:
    expected = setup_key()
    return expected is not None and constant_time_compare(key, expected)
