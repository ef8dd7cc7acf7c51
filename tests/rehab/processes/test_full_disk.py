from contextlib import suppress
from pathlib import Path

import pytest

from tests.fixtures.server import wait_for
from tests.fixtures.services import program, running, unshare
from tests.fixtures.sessions import film
from tests.rehab.processes.sites import RIGGED, Site


@pytest.fixture
def small_site(setup, state_for, landmark_model, tmp_path):
    """Its data folder is a 64 MB file system, in a mount namespace of its own. `seen` is that folder from here."""
    (data := tmp_path / "data").mkdir()
    mount = 'mount -t tmpfs -o size=64m none "$0" && touch "$0/../mounted" && exec sleep infinity'
    with running([*unshare("--mount"), "sh", "-c", mount, data], ready=(tmp_path / "mounted").exists) as holder:
        inside = [program("nsenter"), f"--target={holder.pid}", "--user", "--mount", "--preserve-credentials"]
        with Site(tmp_path, [*inside, "env", f"--chdir={tmp_path}", *RIGGED], **state_for(setup)) as site:
            site.seen = Path(f"/proc/{holder.pid}/root{data}")
            yield site


def fill(path):
    with suppress(OSError), path.open("wb", buffering=0) as file:
        while True:
            file.write(bytes(2**20))


def test_a_full_disk_gives_clear_failures_and_loses_nothing(small_site, video, tmp_path):
    site = small_site
    patient = site.add_patient(site.admin)
    with site.holding(2) as worker:
        session = site.upload(site.admin, video)
        worker()
        wait_for((site.seen / "reserve").exists)
        fill(site.seen / "filler")
        wait_for(lambda: not (site.seen / "reserve").exists())
    refused = site.send(site.admin, film(tmp_path / "second.mp4", seed=1), patient=patient)
    assert (refused.status_code, "disk" in refused.json()["detail"]) == (507, True)
    assert "disk is full" in site.ended(site.admin, session)["error"]
    assert "The disk is nearly full." in site.get("health/")["problems"]

    (site.seen / "filler").unlink()
    site.admin.post(f"{site.url}/api/v1/recordings/{session['recordings'][0]['id']}/job/")
    assert site.outcome(session, video) == ("done", 1)
    site.rehab("verify")
