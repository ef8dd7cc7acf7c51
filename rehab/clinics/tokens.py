"""API tokens. Only a hash is kept, so a token can be shown just once."""

import hashlib
import secrets

from django.db.models import OuterRef, QuerySet
from django.utils import timezone

from rehab.clinics.models import Event, Member, Token

PREFIX = "rehab_"  # So that a secret scanner, or a person, can tell what has leaked.


def issue_token(member: Member, *, name: str = "Command line", read_only: bool = False) -> str:
    secret = PREFIX + secrets.token_hex(32)
    Token.objects.create(member=member, name=name, read_only=read_only, digest=_digest(secret))
    return secret


def token_for(secret: str) -> Token | None:
    usable = Token.objects.filter(revoked_at=None, member__is_active=True)
    return usable.select_related("member__clinic").filter(digest=_digest(secret)).first()


def tokens_managed_by(member: Member) -> QuerySet[Token]:
    """A member's own, or for an administrator the whole clinic's, each with `last_used_at`."""
    tokens = Token.objects.filter(member__clinic=member.clinic_id) if member.is_admin else member.tokens.all()
    last_use = Event.objects.filter(token=OuterRef("pk")).values("at")[:1]
    return tokens.filter(revoked_at=None).select_related("member").annotate(last_used_at=last_use)


def revoke(token: Token) -> None:
    token.revoked_at = timezone.now()
    token.save(update_fields=["revoked_at"])


def _digest(secret: str) -> str:
    return hashlib.sha256(secret.encode()).hexdigest()
