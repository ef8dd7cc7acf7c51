"""Analyse videos and make exports for a server that runs elsewhere."""

from typing import Any

from django.core.management.base import BaseCommand, CommandParser

from rehab.ops import background, database, engine, supervisor


class Command(BaseCommand):
    help = __doc__
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        engine.add_device_option(parser)

    def handle(self, *args: Any, device: str | None, **options: Any) -> None:
        name = engine.choose(device)
        database.migrate()
        background.prepare_queue()
        engine.fetch_models(self.stderr.write)
        supervisor.supervise(background.workers(name), started=lambda: print(f"Working, on {name}.", flush=True))
