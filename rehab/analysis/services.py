import datetime
from pathlib import Path

from django.db import transaction
from django.utils import timezone

from rehab.analysis import queue
from rehab.analysis.models import UNFINISHED, Job, Stage
from rehab.clinics.models import Member
from rehab.patients.models import Patient
from rehab.recordings.models import Recording, Session
from rehab.recordings.services import add_recording, add_session, receive


def submit_video(
    *,
    patient: Patient,
    member: Member,
    path: Path,
    name: str,
    date: datetime.date | None = None,
    exercise_name: str = "",
) -> tuple[Session, bool]:
    """Takes the file at `path` as a new session, and queues its analysis.

    Returns the session and whether it is new: a video that this patient already has gives the session that holds it.
    """
    with receive(path, name=name) as file, transaction.atomic():
        Patient.objects.select_for_update().get(pk=patient.pk)  # Two uploads of one video take turns.
        if known := patient.sessions.filter(recordings__files__sha256=file.sha256).first():
            return known, False
        session = add_session(patient=patient, member=member, date=date)
        start_job(add_recording(session=session, files=[file], exercise_name=exercise_name))
        return session, True


@transaction.atomic
def start_job(recording: Recording) -> Job:
    """Queues an analysis of the recording, unless one is under way."""
    job, created = Job.objects.get_or_create(
        recording=recording,
        status__in=UNFINISHED,
        defaults={"orientation": recording.orientation, "due_at": timezone.now()},
    )
    if created:
        job.steps.create(stage=Stage.PLAN)
        queue.wake()
    return job
