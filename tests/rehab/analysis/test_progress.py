from datetime import timedelta

from django.utils import timezone


def test_the_page_shows_stage_percentage_and_time_left(submit, pages):
    job = submit().recordings.get().jobs.get()
    now = timezone.now()
    worked = {"started_at": now - timedelta(seconds=20), "heartbeat_at": now}
    job.steps.create(stage="observe", position=0, status="running", length_s=60, done=12, **worked)
    job.steps.create(stage="observe", position=1, length_s=60)
    shown = pages.get(f"/recordings/{job.recording_id}/job/").text
    assert all(words in shown for words in ("Finding hands", "9%", "About 3 minutes left"))


def test_a_waiting_job_shows_its_place_in_the_queue(submit, pages, api):
    first, second = (submit().recordings.get().pk for _video in range(2))
    assert "Next in the queue" in pages.get(f"/recordings/{first}/job/").text
    assert "Number 2 in the queue" in pages.get(f"/recordings/{second}/job/").text
    progress = api.get(f"/api/v1/recordings/{second}/job/").json()["progress"]
    assert progress == {"place": 2, "stage": None, "percent": 0, "left_s": None}


def test_the_page_reloads_when_the_job_has_ended(recording, pages):
    assert pages.get(f"/recordings/{recording.pk}/job/")["HX-Refresh"] == "true"
