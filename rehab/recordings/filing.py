"""Puts received files where they belong. Call these in a transaction that has locked the patient."""

import datetime
from collections.abc import Sequence

from django.db.models import QuerySet
from django.utils import timezone

from rehab.clinics.models import Member
from rehab.patients.models import Patient
from rehab.recordings.chapters import CameraFile, belongs, chapter_of, position_of
from rehab.recordings.clocks import plausible_day
from rehab.recordings.models import Recording, Session, VideoFile
from rehab.recordings.services import add_session, reopen


def known_file(patient: Patient, sha256: str) -> VideoFile | None:
    return VideoFile.objects.filter(recording__session__patient=patient, sha256=sha256).first()


def file_take(
    files: Sequence[VideoFile],
    *,
    patient: Patient,
    member: Member,
    date: datetime.date | None,
    exercise_name: str = "",
    same_visit: bool = False,
) -> Recording:
    """Saves the chapters of one recording: into the recording that lacks them, or else as a new one.

    A new one opens a session, unless it is of the `same_visit` as the patient's other recordings of that day.
    """
    date = date or plausible_day(files[0]) or timezone.localdate()
    if recording := lacking(files, Recording.objects.filter(session__patient=patient, session__date=date)):
        reopen(recording.session)
    else:
        session = (visit_of if same_visit else add_session)(patient=patient, member=member, date=date)
        recording = session.recordings.create(exercise_name=exercise_name, series=chapter_of(files[0].name).series)
    for file in files:
        file.recording, file.position = recording, position_of(file)
        file.save()
    return recording


def visit_of(*, patient: Patient, member: Member, date: datetime.date) -> Session:
    """The patient's session of that day. One that has been reviewed is left as it is, and another is opened."""
    session = patient.sessions.filter(date=date, reviewed_at=None).last()
    return session or add_session(patient=patient, member=member, date=date)


def lacking(files: Sequence[CameraFile], recordings: QuerySet[Recording]) -> Recording | None:
    """The latest of `recordings` that these are further chapters of."""
    if not (series := chapter_of(files[0].name).series):
        return None
    for recording in recordings.filter(series=series).exclude(files__original="").prefetch_related("files").reverse():
        if all(belongs(file, list(recording.files.all())) for file in files):
            return recording
    return None
