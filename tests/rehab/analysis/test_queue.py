from datetime import timedelta

import pytest
from django.utils import timezone

from rehab.analysis import queue
from rehab.analysis.models import Job
from tests.fixtures.sessions import refreshed


@pytest.fixture
def queued(submit):
    """Call it to queue a job for a video of that length, uploaded that long ago."""

    def queued(length_s, ago=timedelta()):
        job = Job.objects.get(recording__session=submit())
        job.created_at = timezone.now() - ago
        queue.schedule(job, length_s=length_s)
        return job

    return queued


def test_a_step_goes_to_one_worker_only(submit):
    session = submit()
    assert refreshed(session).status == "queued"
    assert queue.claim_step() is not None
    assert queue.claim_step() is None
    assert refreshed(session).status == "running"


def test_short_videos_go_first_and_a_long_one_is_not_overtaken_for_ever(queued):
    overdue = queued(3600, ago=timedelta(days=1))
    long, medium, first_short, second_short = queued(1500), queued(300), queued(10), queued(10)
    order = [first_short, second_short, overdue, medium, long]
    assert [queue.place_of(job) for job in order] == [1, 2, 3, 4, 5]
    assert [queue.claim_step().job for _job in order] == order
