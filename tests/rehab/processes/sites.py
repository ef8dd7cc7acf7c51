import io
import json
import sys
from contextlib import contextmanager
from functools import cached_property
from zipfile import ZipFile

from tests.fixtures.server import CHECKOUT, Server, wait_for

RIGGED = (sys.executable, "-m", "tests.fixtures.rigged")


class Site(Server):
    """A rigged server, with an administrator."""

    def __init__(self, folder, command=RIGGED, **options):
        super().__init__(folder, command, PYTHONPATH=str(CHECKOUT), **options)

    @cached_property
    def admin(self):
        return self.api(role="admin")

    def get(self, path):
        answer = self.admin.get(f"{self.url}/api/v1/{path}")
        assert answer.ok, answer.text
        return answer.json()

    def pieces(self):
        """The start of each piece that was opened, and the process that opened it."""
        path = self.folder / "pieces.log"
        return [tuple(map(int, line.split())) for line in path.read_text().splitlines()] if path.exists() else []

    @contextmanager
    def holding(self, start_s):
        """No worker gets into the piece that starts there. Call what it yields for the id of the first to try."""
        gate = self.folder / f"hold-{start_s}"
        gate.touch()
        earlier = len(self.pieces())
        try:
            yield lambda: wait_for(lambda: dict(self.pieces()[earlier:]).get(start_s))
        finally:
            gate.unlink()

    def outcome(self, session, video):
        """The status and number of results, once the job has ended. The original must be as it was sent."""
        status = self.ended(self.admin, session)["status"]
        export = self.admin.get(f"{self.url}/api/v1/patients/{session['patient']}/export/?videos=true")
        archive = ZipFile(io.BytesIO(export.content))
        [original] = [name for name in archive.namelist() if "/original-" in name]
        assert archive.read(original) == video.read_bytes()
        return status, len(json.loads(archive.read("records/runs.json")))

    def stored(self):
        return {path for path in self.data_dir.glob("*/**/*") if path.is_file()}
