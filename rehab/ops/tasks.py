from rehab.analysis import queue, worker
from rehab.celery import app
from rehab.review.services import propose_exercises


@app.task(name=queue.TASK)
def work() -> None:
    worker.work(publish=propose_exercises)
