"""Give an account a new password and take off its second factor, for when no administrator can sign in."""

import secrets
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from rehab.clinics import audit
from rehab.clinics.models import Member
from rehab.clinics.services import remove_two_factor, reset_password
from rehab.ops import database


class Command(BaseCommand):
    help = __doc__
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the account's username")

    def handle(self, *args: Any, name: str, **options: Any) -> None:
        database.migrate()
        if not (member := Member.objects.filter(username__iexact=name, is_active=True).first()):
            raise CommandError(f"No active account is named {name}.")
        password = secrets.token_urlsafe(12)
        with audit.command("resetuser"):
            reset_password(member, password)
            remove_two_factor(member)
        self.stdout.write(f"Reset {member.username}. Password: {password}")
