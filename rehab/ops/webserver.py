"""gunicorn, on a socket that is already open."""

import socket
from pathlib import Path
from typing import Any

from gunicorn.app.base import BaseApplication
from gunicorn.util import import_app

from rehab.intake.uploads import expire_uploads
from rehab.ops.chores import HOUR_S, MINUTE_S, repeat
from rehab.ops.supervisor import Service
from rehab.recordings.storage import clear_scratch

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


def _start_chores(_worker: object) -> None:
    """Here and not in the scheduler, because the files are on this machine's disk."""
    repeat(expire_uploads, HOUR_S)
    repeat(clear_scratch, MINUTE_S)


def service(listener: socket.socket, *, processes: int, cert: Path | None, key: Path | None) -> Service:
    listener.setsockopt(socket.SOL_SOCKET, socket.SO_KEEPALIVE, True)  # Or a vanished sender holds a thread for ever.
    options = {
        "bind": f"fd://{listener.fileno()}",
        "workers": processes,
        "threads": THREADS,
        "certfile": cert and str(cert),
        "keyfile": key and str(key),
        "forwarded_allow_ips": "",  # The settings decide whether a proxy is believed.
        "timeout": 120,  # For a process that has stopped answering, not for a request.
        "keepalive": 130,  # Longer than a proxy keeps an idle connection, so that it never sends on a closed one.
        "post_worker_init": _start_chores,
        "loglevel": "warning",
        "control_socket_disable": True,
    }
    return Service("The web server", _Gunicorn(options).run)
