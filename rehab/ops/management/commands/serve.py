"""Run the web app and a worker on this computer."""

import socket
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from detection.models import ModelError, mediapipe
from rehab import home
from rehab.clinics.services import setup_key
from rehab.ops import database, supervisor

HOST = "127.0.0.1"


class Command(BaseCommand):
    help = __doc__
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 takes any free port")

    def handle(self, *args: Any, port: int, **options: Any) -> None:
        try:
            listener = socket.create_server((HOST, port))
        except (OSError, OverflowError) as error:
            raise CommandError(f"Cannot listen on port {port}: {error}. Choose another with --port.") from error
        database.migrate()
        try:
            mediapipe.fetch()
        except ModelError as error:
            self.stderr.write(f"Videos will play, but cannot be analysed yet. {error}")

        with listener, supervisor.web_server(listener) as web, supervisor.worker() as worker:
            self.announce(f"http://{HOST}:{listener.getsockname()[1]}")
            if not supervisor.watch(web, worker):
                raise CommandError("The web server or the worker has stopped. The lines above say why.")

    def announce(self, address: str) -> None:
        self.stdout.write(f"Grasp Rehab is running, with its data in {home.DATA_DIR}. Ctrl-C stops it.")
        if key := setup_key():
            self.stdout.write(f"Create the first administrator at {address}{reverse('setup', args=[key])}")
        else:
            self.stdout.write(f"Sign in at {address}/")
        self.stdout.flush()
