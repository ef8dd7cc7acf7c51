from datetime import timedelta

from django.utils import timezone

from rehab.analysis import queue
from rehab.analysis.models import Process


def test_it_shows_the_workers_and_the_depth_of_the_queue(api, pages, submit, monkeypatch):
    monkeypatch.setattr("rehab.ops.health.LOW_DISK_BYTES", 0)
    for role in ("analysis", "tasks", "scheduler"):
        Process.objects.create(name=role, role=role, seen_at=timezone.now())
    submit(), submit()
    queue.claim_step("analysis")
    health = api.get("/api/v1/health/").json()
    assert (health["ok"], health["queue"]["jobs"], health["queue"]["video_s"]) == (True, 2, 12)
    assert [worker["name"] for worker in health["workers"] if worker["busy"]] == ["analysis"]
    assert "Everything is running." in pages.get("/system/").text


def test_a_worker_that_has_fallen_silent_is_a_problem(api, pages):
    Process.objects.create(name="gone", role="analysis", seen_at=timezone.now() - timedelta(minutes=1))
    health = api.get("/api/v1/health/").json()
    assert (health["ok"], health["workers"]) == (False, [])
    assert "No worker is analysing videos." in pages.get("/system/").text


def test_the_public_ping_says_nothing_else(app, client):
    assert client.get("/api/v1/health/ping/").json() == {"ok": True}
