"""Create an account, and its clinic if that is new."""

import secrets
from typing import Any

from django.core.exceptions import ValidationError
from django.core.management.base import BaseCommand, CommandError, CommandParser

from rehab.clinics import audit
from rehab.clinics.models import Role
from rehab.clinics.services import add_member
from rehab.clinics.tokens import issue_token
from rehab.ops import database


class Command(BaseCommand):
    help = __doc__
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("name", help="the username to sign in with")
        parser.add_argument("--clinic", required=True, metavar="NAME")
        parser.add_argument("--role", required=True, choices=Role.values)
        parser.add_argument("--token", action="store_true", help="also print an API token, on the last line")

    def handle(self, *args: Any, name: str, clinic: str, role: str, token: bool, **options: Any) -> None:
        database.migrate()
        password = secrets.token_urlsafe(12)
        with audit.command("adduser"):
            try:
                member = add_member(username=name, password=password, clinic_name=clinic, role=Role(role))
            except ValidationError as error:
                raise CommandError(" ".join(error.messages)) from error
            self.stdout.write(f"Added {member.username} to {member.clinic.name} as {role}. Password: {password}")
            if token:
                self.stdout.write(issue_token(member))
