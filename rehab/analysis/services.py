import datetime
from pathlib import Path

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from rehab.analysis import queue
from rehab.analysis.models import UNFINISHED, Job, Lane, Stage, Status
from rehab.clinics.models import Member
from rehab.patients.models import Patient
from rehab.recordings import storage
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
    """Queues an analysis of the recording as it now stands. One under way is kept, unless its input has changed."""
    recording = Recording.objects.select_for_update().get(pk=recording.pk)
    files = list(recording.files.all())
    if not all(file.original for file in files):
        raise ValidationError(_("The original video has been removed, so it cannot be analysed again."))
    source = {"orientation": recording.orientation, "originals": " ".join(str(file.original) for file in files)}

    under_way = recording.jobs.filter(status__in=UNFINISHED)
    if job := under_way.filter(**source).first():
        return job
    storage.delete_with_files(under_way)

    job = Job(recording=recording, **source)
    queue.schedule(job, length_s=sum(file.stated_duration_s or 0 for file in files))
    job.steps.create(stage=Stage.PLAN)
    queue.wake(Lane.ANALYSIS)
    return job


@transaction.atomic
def cancel_job(recording: Recording) -> None:
    """Stops the analysis under way, if any. A repeat of one that succeeded leaves no trace: its result still holds."""
    queue.lock(recording.pk)
    if not (job := recording.jobs.filter(status__in=UNFINISHED).first()):
        return
    before = recording.jobs.exclude(pk=job.pk).last()
    if before and (before.status, before.orientation, before.originals) == (
        Status.DONE,
        job.orientation,
        job.originals,
    ):
        storage.delete_with_files(job)
    else:
        job.cancelled, job.error = True, _("The analysis was cancelled.")
        queue.end(job)
