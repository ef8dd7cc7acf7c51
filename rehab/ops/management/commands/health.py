"""Show the workers and the queue, and fail if something is wrong."""

import socket
from typing import Any

from django.core.management.base import CommandError, CommandParser

from rehab.ops import database
from rehab.ops.command import OperatorCommand
from rehab.ops.health import health


class Command(OperatorCommand):
    help = __doc__

    def add_arguments(self, parser: CommandParser) -> None:
        parser.add_argument("--here", action="store_true", help="ask only that this host has a worker or scheduler")

    def handle(self, *args: Any, here: bool, **options: Any) -> None:
        if not database.is_current():
            raise CommandError("The app has not been started on this database.")
        found = health()
        for each in found.workers:
            self.stdout.write(f"{each.name}  {'busy' if each.busy else 'idle'}  {each.device}".rstrip())
        queue = found.queue
        self.stdout.write(
            f"Queue: {queue.jobs} job(s), {queue.video_s / 60:.0f} min of video, {queue.tasks} export(s)."
        )
        if here and socket.gethostname() not in {each.host for each in found.workers}:
            raise CommandError("Nothing on this host has reported lately.")
        if not (here or found.ok):
            raise CommandError(" ".join(found.problems))
