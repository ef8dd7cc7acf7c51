"""Recover lost work and clear away what has expired, beside `serve --web-only`."""

from typing import Any

from django.core.management.base import BaseCommand

from rehab.ops import background, database, supervisor


class Command(BaseCommand):
    help = __doc__
    requires_system_checks = []

    def handle(self, *args: Any, **options: Any) -> None:
        database.migrate()
        background.prepare_queue()
        supervisor.supervise([background.scheduler()], started=lambda: print("Scheduling.", flush=True))
