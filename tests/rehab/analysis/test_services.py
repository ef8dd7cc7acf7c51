import pytest

from rehab.analysis import queue
from rehab.analysis.services import cancel_job, start_job
from rehab.recordings.models import Recording
from tests.fixtures.sessions import refreshed


def test_a_recording_has_one_job_under_way(submit):
    recording = submit().recordings.get()
    assert start_job(recording) == recording.jobs.get()


def test_turning_a_recording_restarts_its_job(submit, work, engine):
    recording = submit().recordings.get()
    step = queue.claim_step()
    Recording.objects.update(orientation="mirrored")
    start_job(recording)
    work()
    assert not queue.held(step).exists()
    assert [piece.orientation for piece in engine.pieces] == ["mirrored"]


def test_a_job_is_cancelled_and_retried_from_the_page(submit, work, pages):
    session = submit()
    url = f"/recordings/{session.recordings.get().pk}/job/"
    assert "Cancel analysis" in pages.get(session.get_absolute_url()).text
    assert "The analysis was cancelled." in pages.post(f"{url}cancel/", follow=True).text
    work()
    assert refreshed(session).status == "failed"
    pages.post(f"{url}start/")
    work()
    assert (refreshed(session).status, refreshed(session).error) == ("done", None)


def test_a_job_is_cancelled_and_retried_by_rest(submit, work, api):
    url = f"/api/v1/recordings/{submit().recordings.get().pk}/job/"
    cancelled = api.delete(url).json()
    assert (cancelled["status"], cancelled["cancelled"]) == ("failed", True)
    assert api.post(url).status_code == 202
    work()
    assert api.get(url).json()["status"] == "done"


@pytest.mark.parametrize(("orientation", "status"), [("as_recorded", "done"), ("mirrored", "failed")])
def test_cancelling_a_second_analysis_keeps_the_first_if_it_still_fits(recording, orientation, status):
    Recording.objects.update(orientation=orientation)
    start_job(recording)
    cancel_job(recording)
    assert refreshed(recording.session).status == status
