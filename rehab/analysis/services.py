import datetime
from pathlib import Path

from django.db import transaction
from django.utils import timezone

from rehab.analysis import queue
from rehab.analysis.models import UNFINISHED, Job, Stage
from rehab.clinics.models import Member
from rehab.patients.models import Patient
from rehab.recordings.filing import file_take, known_file
from rehab.recordings.models import Recording, Session
from rehab.recordings.originals import receive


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
        if known := known_file(patient, file.sha256):
            return known.recording.session, False
        recording = file_take([file], patient=patient, member=member, date=date, exercise_name=exercise_name)
        start_job(recording)
        return recording.session, True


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
