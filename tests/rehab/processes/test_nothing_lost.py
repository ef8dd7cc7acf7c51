import os
import signal
import socket
from concurrent.futures import ThreadPoolExecutor
from urllib.parse import urlsplit

import pytest
import requests

from rehab.ops.backups import find_snapshot
from tests.fixtures.rigged import CRASHES_S, HANGS_S
from tests.fixtures.server import alive, wait_for
from tests.fixtures.sessions import film
from tests.fixtures.snapshots import as_before_clinic_models
from tests.rehab.processes.sites import Site

WAKE_TEN = "from rehab.analysis import queue, models; queue.wake(models.Lane.ANALYSIS, 10)"


def starts(site):
    return [start_s for start_s, _worker in site.pieces()]


def test_a_killed_worker_redoes_only_its_piece(site, video):
    with site.holding(2) as worker:
        session = site.upload(site.admin, video)
        os.kill(worker(), signal.SIGKILL)
    assert site.outcome(session, video) == ("done", 1)
    assert starts(site) == [0, 2, 2, 4]


def test_ctrl_c_leaves_nothing_behind_and_the_next_start_carries_on(site, video):
    with site.holding(2) as worker:
        session = site.upload(site.admin, video)
        worker()
        assert site.stop() == []
    assert not any((site.data_dir / "scratch").iterdir())
    site.__enter__()
    assert site.outcome(session, video) == ("done", 1)
    assert starts(site) == [0, 2, 2, 4]


def test_a_server_killed_during_an_upload_keeps_no_part_of_it(site, video):
    patient, scratch = site.add_patient(site.admin), site.data_dir / "scratch"
    form = {"data": {"patient": patient}, "files": {"video": video.read_bytes() + bytes(10**6)}}
    request = site.admin.prepare_request(requests.Request("POST", f"{site.url}/api/v1/sessions/", **form))
    headers = "".join(f"{name}: {value}\r\n" for name, value in request.headers.items())
    with socket.create_connection(("127.0.0.1", urlsplit(site.url).port)) as connection:
        connection.sendall(f"POST {request.path_url} HTTP/1.1\r\nHost: localhost\r\n{headers}\r\n".encode())
        connection.sendall(request.body[: len(request.body) // 2])
        wait_for(lambda: any(scratch.iterdir()))
        family = site.family
        site.process.kill()
        wait_for(lambda: not alive(family))

    site.__enter__()
    assert not any(scratch.iterdir())
    assert site.outcome(site.upload(site.admin, video, patient=patient), video) == ("done", 1)


def test_two_workers_share_a_video_and_repeated_messages_give_one_result(site, video):
    second = Site(site.folder, arguments=["worker"])
    second.environment = site.environment
    with second:
        with site.holding(0):
            session = site.upload(site.admin, video)
            site.rehab("shell", "--command", WAKE_TEN)
            wait_for(lambda: len(site.pieces()) == 3)
        assert site.outcome(session, video) == ("done", 1)
    assert sorted(starts(site)) == [0, 2, 4]
    assert len({worker for _start_s, worker in site.pieces()}) == 2


@pytest.mark.parametrize("seconds", [CRASHES_S, HANGS_S], ids=["crash", "hang"])
def test_a_video_that_brings_the_decoder_down_fails_alone(site, video, tmp_path, seconds):
    deadly = film(tmp_path / "deadly.mp4", seconds=seconds)
    first, second = site.upload(site.admin, deadly), site.upload(site.admin, video)
    assert (site.outcome(first, deadly), site.outcome(second, video)) == (("failed", 0), ("done", 1))
    assert "stopped unexpectedly 3 times" in site.ended(site.admin, first)["error"]


def test_a_running_job_cannot_bring_an_erased_patient_back(site, video):
    before = site.stored()
    with site.holding(2) as worker:
        session = site.upload(site.admin, video)
        worker()
        patient = site.get(f"patients/{session['patient']}/")
        assert site.admin.post(f"{site.url}/api/v1/patients/{patient['id']}/erase/", json=patient).status_code == 204
    after = site.analyse(site.admin, video)  # So the worker is done with the first.
    site.admin.post(
        f"{site.url}/api/v1/patients/{after['patient']}/erase/", json=site.get(f"patients/{after['patient']}/")
    )
    wait_for(lambda: site.stored() <= before)
    assert not any(patient["record_number"].encode() in path.read_bytes() for path in site.data_dir.glob("*.sqlite3*"))


def test_twenty_uploads_at_once_with_reviewers_at_work_give_no_error(site, video, tmp_path):
    reviewed = site.analyse(site.admin, video)
    clips = [film(tmp_path / f"{seed}.mp4", seconds=1, seed=seed) for seed in range(20)]
    recording = f"{site.url}/api/v1/recordings/{reviewed['recordings'][0]['id']}"
    session = f"{site.url}/api/v1/sessions/{reviewed['id']}/"

    def review():
        answers = []
        while not (answers and all(upload.done() for upload in uploads)):
            answers += [site.admin.get(f"{recording}/playback/", headers={"Range": "bytes=0-999"})]
            answers += [site.admin.get(f"{recording}/overlay/"), site.admin.get(session)]
            answers += [
                site.admin.patch(session, json={"version": answers[-1].json()["version"], "pain": len(answers) % 9})
            ]
        return {answer.status_code for answer in answers}

    with ThreadPoolExecutor(23) as people:
        uploads = [people.submit(site.upload, site.admin, clip) for clip in clips]
        reviewers = [people.submit(review) for _reviewer in range(3)]
    assert set().union(*(reviewer.result() for reviewer in reviewers)) <= {200, 206, 409}
    assert {site.ended(site.admin, upload.result())["status"] for upload in uploads} == {"done"}


@pytest.mark.parametrize("setup", ["postgresql"], indirect=True)
def test_a_job_outlasts_a_redis_that_comes_back_empty(site, redis, video):
    redis.close()
    try:
        session = site.upload(site.admin, video)
        assert "Redis does not answer." in site.get("health/")["problems"]
    finally:
        redis.start()
    assert site.outcome(session, video) == ("done", 1)


def test_a_backup_made_while_in_use_is_restored_by_a_later_version_on_the_other_setup(
    site, setup, state_for, video, tmp_path
):
    finished = site.analyse(site.admin, video)
    report = f"patients/{finished['patient']}/report/"
    with site.holding(2) as worker, ThreadPoolExecutor() as operator:
        unfinished = site.upload(site.admin, video)
        worker()
        backup = operator.submit(site.rehab, "backup", tmp_path / "backup")
        while not backup.done():  # Files come and go under it.
            passing = site.get(f"patients/{site.upload(site.admin, video)['patient']}/")
            site.admin.post(f"{site.url}/api/v1/patients/{passing['id']}/erase/", json=passing).raise_for_status()
    assert "Backed up" in backup.result()
    as_before_clinic_models(find_snapshot(tmp_path / "backup"))

    restored = Site(tmp_path / "restored", **state_for("postgresql" if setup == "embedded" else "embedded"))
    restored.rehab("restore", tmp_path / "backup")
    restored.admin = site.admin
    with restored:
        assert str(restored.get(report)["sessions"]).replace(restored.url, site.url) == str(
            site.get(report)["sessions"]
        )
        assert restored.outcome(finished, video) == restored.outcome(unfinished, video) == ("done", 1)
        restored.add_patient(restored.admin)
        restored.rehab("verify")


def test_after_all_that_no_file_is_missing_damaged_or_orphaned(site):
    assert site.admin
    assert site.rehab("verify").startswith("Checked")
