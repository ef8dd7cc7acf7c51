from datetime import timedelta

import pytest
from django.utils import timezone

from rehab.analysis import queue
from rehab.analysis.models import Step
from rehab.analysis.services import start_job
from tests.fixtures.sessions import refreshed


def let_workers_die():
    Step.objects.update(heartbeat_at=timezone.now() - queue.PRESUMED_DEAD_AFTER - timedelta(seconds=1))
    queue.sweep()


def test_a_step_goes_to_one_worker_only(submit):
    session = submit()
    assert refreshed(session).status == "queued"
    assert queue.claim() is not None
    assert queue.claim() is None
    assert refreshed(session).status == "running"


def test_a_living_worker_keeps_its_step(submit):
    submit()
    step = queue.claim()
    queue.sweep()
    assert queue.held(step).exists()


def test_a_dead_workers_step_is_done_by_another(submit, work):
    session = submit()
    queue.claim()
    let_workers_die()
    work()
    assert refreshed(session).status == "done"


def test_a_worker_presumed_dead_can_no_longer_write(submit):
    submit()
    first = queue.claim()
    let_workers_die()
    queue.claim()
    with pytest.raises(queue.ClaimLostError), queue.completing(first):
        pass


def test_a_video_that_keeps_killing_its_worker_fails_alone(submit, work):
    deadly, harmless = submit(), submit()
    for _attempt in range(queue.MAX_ATTEMPTS):
        queue.claim()
        let_workers_die()
    work()
    assert refreshed(deadly).error == "The analysis stopped unexpectedly 3 times on this video."
    assert refreshed(harmless).status == "done"


def test_the_sweeper_makes_up_for_a_lost_message(submit, django_capture_on_commit_callbacks):
    submit()
    with django_capture_on_commit_callbacks() as messages:
        queue.sweep()
    assert len(messages) == 1


def test_a_recording_has_one_job_under_way(submit):
    recording = submit().recordings.get()
    assert start_job(recording) == recording.jobs.get()
