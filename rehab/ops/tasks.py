from rehab.analysis import queue, tasks, worker
from rehab.analysis.models import Lane
from rehab.celery import app
from rehab.review.services import propose_exercises


@app.task(name=queue.MESSAGE)
def work(lane: str | None = None) -> None:
    """Does all that waits in the lane, or in both."""
    name = work.request.hostname or ""
    if lane != Lane.ANALYSIS:
        tasks.work(name)
    if lane != Lane.TASKS:
        worker.work(name, publish=propose_exercises)
