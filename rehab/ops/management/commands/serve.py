"""Run the web app and its workers on this computer."""

import ipaddress
import socket
import ssl
from pathlib import Path
from typing import Any

from django.conf import settings
from django.core.management.base import BaseCommand, CommandError, CommandParser
from django.urls import reverse

from rehab import home
from rehab.clinics.services import setup_key
from rehab.ops import background, database, engine, supervisor, webserver
from rehab.recordings.storage import clear_scratch


class Command(BaseCommand):
    help = __doc__
    requires_system_checks = []

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--port", type=int, default=8000, help="default 8000; 0 takes any free port")
        parser.add_argument("--host", default="127.0.0.1", help="the address to listen on; 0.0.0.0 is all of them")
        # `rehab.__main__` reads this one, since the settings need it.
        parser.add_argument("--public-url", metavar="URL", help="what people type, as in https://rehab.example:8000")
        parser.add_argument("--cert", type=Path, metavar="PEM", help="the TLS certificate, followed by its chain")
        parser.add_argument("--key", type=Path, metavar="PEM", help="the certificate's private key")
        parser.add_argument("--web-only", action="store_true", help="leave the workers and the scheduler to others")
        parser.add_argument("--processes", type=int, default=1, help="of the web server; more than 1 needs REDIS_URL")
        engine.add_device_option(parser)

    def handle(self, *args: Any, host: str, port: int, cert: Path | None, key: Path | None, **options: Any) -> None:
        if options["processes"] != 1 and not (options["processes"] > 1 and settings.REDIS_URL):
            raise CommandError("--processes must be 1 unless REDIS_URL is set, where they share the sign-in limits.")
        check_certificate(cert, key)
        with listen(host, port) as listener, database.sole_server():
            check_exposure(listener.getsockname()[0], encrypted=cert is not None)
            services = [webserver.service(listener, processes=options["processes"], cert=cert, key=key)]
            if not options["web_only"]:
                services += [*background.workers(engine.choose(options["device"])), background.scheduler()]
            database.migrate()
            clear_scratch(files_after_s=0)
            background.prepare_queue()
            engine.fetch_models(self.stderr.write)

            address = settings.PUBLIC_URL or f"http://127.0.0.1:{listener.getsockname()[1]}"
            supervisor.supervise(services, started=lambda: self.announce(address))

    def announce(self, address: str) -> None:
        self.stdout.write(f"Grasp Rehab is running, with its data in {home.DATA_DIR}. Ctrl-C stops it.")
        if key := setup_key():
            self.stdout.write(f"Create the first administrator at {address}{reverse('setup', args=[key])}")
        else:
            self.stdout.write(f"Sign in at {address}/")
        self.stdout.flush()


def listen(host: str, port: int) -> socket.socket:
    try:
        return socket.create_server((host, port), family=socket.AF_INET6 if ":" in host else socket.AF_INET)
    except (OSError, OverflowError) as error:
        raise CommandError(f"Cannot listen on {host}, port {port}: {error}. Check --host and --port.") from error


def check_certificate(cert: Path | None, key: Path | None) -> None:
    if not (cert or key):
        return
    if not (cert and key and settings.PUBLIC_URL.startswith("https://")):
        raise CommandError("TLS takes all three of --cert, --key and a --public-url that starts with https://.")
    try:
        ssl.SSLContext(ssl.PROTOCOL_TLS_SERVER).load_cert_chain(cert, key, password="")
    except OSError as error:
        raise CommandError(f"{cert} and {key} are not a PEM certificate and its unlocked key: {error}") from error


def check_exposure(listening_on: str, *, encrypted: bool) -> None:
    """Patients' video never crosses a network in the clear."""
    wants_tls = settings.PUBLIC_URL.startswith("https://")
    if encrypted or (wants_tls and settings.SECURE_PROXY_SSL_HEADER):
        return
    if wants_tls or not ipaddress.ip_address(listening_on).is_loopback:
        raise CommandError(
            "Other computers are served over TLS only. Give --public-url https://…, and either --cert and --key "
            "or, behind a proxy that does the TLS, REHAB_BEHIND_PROXY=true."
        )
