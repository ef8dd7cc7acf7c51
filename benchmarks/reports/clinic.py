"""A large clinic. Two sessions go through the real services, and all others are copies of their rows."""

import datetime
import shutil
from collections.abc import Iterable, Sequence
from dataclasses import replace
from pathlib import Path
from uuid import UUID, uuid4

from django.db import connection, models, transaction
from django.utils import timezone

from detection.phantom.script import Script
from detection.phantom.videos import write_video
from detection.results import Analysis, Exercise, Frames, Hands, Repetition, Side
from detection.video import join_playback
from rehab.analysis.models import Job, Status
from rehab.analysis.runs import add_run
from rehab.clinics.models import Member, Record, Role
from rehab.clinics.services import add_member
from rehab.patients import spelling
from rehab.patients.models import Patient, PrescribedExercise, StandardExercise
from rehab.patients.prescription import prescribe
from rehab.patients.services import save_patient
from rehab.recordings import storage
from rehab.recordings.filing import file_take
from rehab.recordings.models import Session
from rehab.recordings.originals import receive
from rehab.recordings.services import set_playback
from rehab.reports.models import Citation, ProgressReport, ReportStatus
from rehab.review.content import EVENTS
from rehab.review.models import Revision
from rehab.review.services import mark_reviewed, propose_exercises

LONG_COURSE = "LONG"  # the record number of the patient with `LONG_SESSIONS` full visits
LONG_SESSIONS, REPETITIONS = 100, 5
ONE_REPETITION = Script(count=1, repetition_s=2, rest_s=0.3, frame_rate=24, size_px=(1280, 720), seed=14)


@transaction.atomic
def build(patients: int, sessions: int) -> None:
    """A full visit has four exercises with each hand. The other patients' visits have one, and most are signed."""
    connection.connection.execute("PRAGMA cache_size = -500000")  # 500 MB, as the ids are random
    member = add_member(username="therapist", password=uuid4().hex, clinic_name="Large Clinic", role=Role.ADMIN)
    patient = Patient(clinic=member.clinic, name="Trần Văn Dũng", record_number=LONG_COURSE, affected_side="right")
    save_patient(patient)
    lines = [PrescribedExercise(name=name, side="both", count=REPETITIONS) for name in StandardExercise.values]
    prescribe(patient=patient, lines=lines)

    with storage.scratch() as folder:
        clips = {side: folder / f"{side}.mp4" for side in (Side.LEFT, Side.RIGHT)}
        films = [(path, write_video(replace(ONE_REPETITION, side=side), path)) for side, path in clips.items()]
        full = Template(_visit(patient, member, films * len(lines), folder))
        short = Template(spare := _visit(patient, member, films[:1], folder))

    others = _insert([_patient(member, number) for number in range(1, patients)])
    full.copy((patient, 3 * visit) for visit in range(1, LONG_SESSIONS))
    short.copy((others[visit % len(others)], visit % 997) for visit in range(sessions - LONG_SESSIONS))
    spare.delete()
    _sign([other for number, other in enumerate(others) if number % 10], member)


def _visit(patient: Patient, member: Member, exercises: Sequence[tuple[Path, Analysis]], folder: Path) -> Session:
    join_playback([path for path, _ in exercises for _ in range(REPETITIONS)], folder / "playback.mp4")
    analysis = _joined([analysis for _, analysis in exercises])
    with (folder / "run.npz").open("wb") as result:
        analysis.save(result)
    shutil.copy(folder / "playback.mp4", folder / "original.mp4")
    with receive(folder / "original.mp4", name="visit.mp4") as file:
        recording = file_take([file], patient=patient, member=member, date=timezone.localdate())
    set_playback(recording, storage.keep(folder / "playback.mp4", "playback"), [(file.pk, analysis.duration_s)])
    job = Job.objects.create(
        recording=recording, orientation=recording.orientation, status=Status.DONE, due_at=timezone.now()
    )
    propose_exercises(add_run(job, analysis, storage.keep(folder / "run.npz", "runs")), analysis)
    mark_reviewed(recording.session, author=member)
    return Session.objects.get(pk=recording.session_id)


def _joined(exercises: Sequence[Analysis]) -> Analysis:
    """Each of them `REPETITIONS` times over, one after the other."""
    frames: list[Frames] = []
    hands: list[Hands] = []
    repetitions: list[Repetition] = []
    spans, offset_s = [], 0.0
    for each in exercises:
        [repetition] = each.repetitions
        spans.append(Exercise(repetition.side, offset_s, offset_s + REPETITIONS * each.duration_s - 0.1))
        for _ in range(REPETITIONS):
            hands.append(replace(each.hands, frame=each.hands.frame + sum(map(len, frames))))
            frames.append(replace(each.frames, time_s=each.frames.time_s + offset_s))
            repetitions.append(replace(repetition, **{name: getattr(repetition, name) + offset_s for name in EVENTS}))
            offset_s += each.duration_s
    joined = replace(exercises[0], duration_s=offset_s, frames=Frames.join(frames), hands=Hands.join(hands))
    return replace(joined, repetitions=tuple(repetitions), exercises=tuple(spans))


class Template:
    """A session's rows as the database holds them. Copying those is many times quicker than saving models."""

    def __init__(self, session: Session) -> None:
        recording = session.recordings.get()
        parts = (recording.files, recording.jobs, recording.runs, recording.changes, recording.exercises)
        revisions = Revision.objects.filter(exercise__recording=recording, current=True)
        rows: list[Record] = [session, recording, *(row for part in parts for row in part.all()), *revisions]
        self._session, self._file_id = session, recording.files.get().pk
        self._rows = [(row._meta.db_table, row.pk.hex, _stored(row)) for row in rows]

    def copy(self, visits: Iterable[tuple[Patient, int]]) -> None:
        """For each patient, that many days earlier."""
        for patient, days_ago in visits:
            new = {key: uuid4().hex for _table, key, _values in self._rows}
            old_file, new_file = str(self._file_id), str(UUID(new[self._file_id.hex]))  # as marks name it
            new[self._session.patient_id.hex] = patient.pk.hex
            new[str(self._session.date)] = str(self._session.date - datetime.timedelta(days=days_ago))
            for table, _key, values in self._rows:
                row = [
                    new.get(it) or it.replace(old_file, new_file) if isinstance(it, str) else it
                    for it in values.values()
                ]
                columns = '", "'.join(values)
                connection.connection.execute(
                    f'INSERT INTO {table} ("{columns}") VALUES (?{", ?" * (len(row) - 1)})', row
                )


def _stored(row: Record) -> dict[str, object]:
    fields = row._meta.concrete_fields
    return {str(each.column): each.get_db_prep_save(getattr(row, each.attname), connection) for each in fields}


def _patient(member: Member, number: int) -> Patient:
    name, record_number = f"Nguyễn Thị {number:04}", f"R-{number:05}"
    keys = {"name_key": spelling.name_key(name), "number_key": spelling.number_key(record_number)}
    return Patient(clinic=member.clinic, name=name, record_number=record_number, **keys)


def _sign(patients: Sequence[Patient], member: Member) -> None:
    """Enough of a signed report for the lists. It has no content."""
    today = timezone.localdate()
    signed = {"author": member, "status": ReportStatus.SIGNED, "signed_by": member, "signed_at": timezone.now()}
    period = {"first_day": today, "last_day": today}
    reports = {each.pk: ProgressReport(patient=each, series=uuid4(), **period, **signed) for each in patients}
    _insert(list(reports.values()))
    sessions = Session.objects.values_list("pk", "patient", "date", "corrected_at")
    _insert(
        [
            Citation(report=reports[patient], session_id=pk, date=date, corrected_at=corrected_at)
            for pk, patient, date, corrected_at in sessions
            if patient in reports
        ]
    )


def _insert[R: Record](rows: list[R]) -> list[R]:
    """Past the audit log."""
    return models.QuerySet[R](type(rows[0])).bulk_create(rows)
