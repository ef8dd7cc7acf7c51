import pytest

from rehab.analysis import queue
from rehab.analysis.heartbeat import Heartbeat
from tests.fixtures.server import wait_for


def report_until_stopped(heartbeat):
    wait_for(lambda: heartbeat.progress(5))


@pytest.mark.django_db(transaction=True)
def test_it_stores_progress_and_stops_the_engine_once_the_step_is_gone(submit, monkeypatch):
    monkeypatch.setattr("rehab.analysis.heartbeat.INTERVAL_S", 0.05)
    submit()
    step = queue.claim_step()
    with Heartbeat(step, video_s=6) as heartbeat:
        heartbeat.progress(4.5)
        wait_for(queue.held(step).filter(done=4.5).exists)
        queue.fail(step, "Stopped.")
        with pytest.raises(queue.ClaimLostError):
            report_until_stopped(heartbeat)
