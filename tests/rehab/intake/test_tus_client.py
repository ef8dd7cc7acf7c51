"""The tus project's own Python client, against a real server."""

import hashlib

from tusclient.client import TusClient

from tests.fixtures.cards import chapter
from tests.fixtures.desk import padded
from tests.fixtures.server import Server


def test_a_tus_client_resumes_after_the_server_has_restarted(landmark_model, tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    video, server = padded(chapter(tmp_path / "Hòa, buổi 2.MP4"), 3), Server(tmp_path)

    def uploader(**options):
        client = TusClient(f"{server.url}/api/v1/uploads/", {"Authorization": api.headers["Authorization"]})
        return client.uploader(str(video), chunk_size=10**6, **options)

    with server:
        api = server.api()
        first = uploader(metadata={"patient": server.add_patient(api), "filename": video.name})
        first.upload(stop_at=2 * 10**6)
        path = first.url.removeprefix(server.url)
    with server:
        second = uploader(url=server.url + path)
        assert second.offset == 2 * 10**6
        second.upload()
        session = api.get(f"{server.url}/api/v1/sessions/{api.get(second.url).json()['session']}/").json()
    [file] = session["recordings"][0]["files"]
    assert (file["name"], file["sha256"]) == (video.name, hashlib.sha256(video.read_bytes()).hexdigest())
