from datetime import timedelta

from django.utils import timezone


def test_the_page_shows_stage_percentage_and_time_left(submit, pages):
    job = submit().recordings.get().jobs.get()
    assert "Waiting for its turn" in pages.get(f"/jobs/{job.pk}/progress/").text

    job.status = "running"
    job.save()
    now = timezone.now()
    worked = {"started_at": now - timedelta(seconds=20), "heartbeat_at": now}
    job.steps.create(stage="observe", position=0, status="running", length_s=60, done_s=12, **worked)
    job.steps.create(stage="observe", position=1, length_s=60)
    shown = pages.get(f"/jobs/{job.pk}/progress/").text
    assert all(words in shown for words in ("Finding hands", "9%", "About 3 minutes left"))


def test_the_page_reloads_when_the_job_has_ended(recording, pages):
    assert pages.get(f"/jobs/{recording.jobs.get().pk}/progress/")["HX-Refresh"] == "true"
