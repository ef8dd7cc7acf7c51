from datetime import timedelta

import pytest
from django.utils import timezone

from rehab.analysis import queue, recovery
from rehab.analysis.models import Process, Step
from tests.fixtures.sessions import refreshed


def let_workers_die():
    Step.objects.update(heartbeat_at=timezone.now() - recovery.PRESUMED_DEAD_AFTER - timedelta(seconds=1))
    recovery.sweep()


def test_a_living_worker_keeps_its_step(submit):
    submit()
    step = queue.claim_step()
    recovery.sweep()
    recovery.after_crash("another worker")
    assert queue.held(step).exists()


def test_a_dead_workers_step_is_done_by_another(submit, work):
    session = submit()
    queue.claim_step()
    let_workers_die()
    work()
    assert refreshed(session).status == "done"


def test_a_worker_presumed_dead_can_no_longer_write(submit):
    submit()
    first = queue.claim_step()
    let_workers_die()
    queue.claim_step()
    with pytest.raises(queue.ClaimLostError), queue.completing(first):
        pass


def test_a_video_that_keeps_killing_its_worker_fails_alone(submit, work):
    deadly, harmless = submit(), submit()
    for _attempt in range(recovery.MAX_ATTEMPTS):
        queue.claim_step()
        let_workers_die()
    work()
    assert refreshed(deadly).error == "The worker stopped unexpectedly 3 times on this video."
    assert refreshed(harmless).status == "done"


def test_a_shutdown_does_not_count_as_an_attempt(submit):
    submit()
    queue.claim_step("worker")
    recovery.after_shutdown("worker")
    assert Step.objects.values_list("status", "attempts").get() == ("queued", 0)


def test_the_sweep_makes_up_for_a_lost_message_to_each_idle_worker(submit, django_capture_on_commit_callbacks):
    for name in ("busy", "idle", "also idle"):
        Process.objects.create(name=name, role="analysis", seen_at=timezone.now())
    for _video in range(4):
        submit()
    queue.claim_step("busy")
    with django_capture_on_commit_callbacks() as messages:
        recovery.sweep()
    assert len(messages) == 2
