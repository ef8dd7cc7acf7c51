"""gunicorn, on a socket that is already open."""

import socket
from pathlib import Path
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.util import import_app

from rehab.ops.supervisor import Service

# A playing video or an upload holds a thread for as long as it lasts.
THREADS = 64


class _Gunicorn(BaseApplication):  # type: ignore[misc]
    def __init__(self, options: dict[str, Any]) -> None:
        self._options = options
        super().__init__()

    def load_config(self) -> None:
        for name, value in self._options.items():
            self.cfg.set(name, value)

    def load(self) -> Any:
        return import_app("rehab.wsgi")


def service(listener: socket.socket, *, processes: int, cert: Path | None, key: Path | None) -> Service:
    options = {
        "bind": f"fd://{listener.fileno()}",
        "workers": processes,
        "threads": THREADS,
        "certfile": cert and str(cert),
        "keyfile": key and str(key),
        "forwarded_allow_ips": "",  # The settings decide whether a proxy is believed.
        "loglevel": "warning",
        "control_socket_disable": True,
    }
    return Service("The web server", _Gunicorn(options).run)
