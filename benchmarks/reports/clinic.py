"""A large clinic. Two sessions go through the real services, and all others are copies of their rows."""

import datetime
import json
import shutil
from collections import defaultdict
from collections.abc import Iterable, Sequence
from copy import copy
from dataclasses import replace
from pathlib import Path
from typing import TypeVar
from uuid import uuid4

from django.db import models, transaction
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

R = TypeVar("R", bound=Record)

LONG_COURSE = "LONG"  # the record number of the patient with `LONG_SESSIONS` full visits
LONG_SESSIONS, REPETITIONS = 100, 5
ONE_REPETITION = Script(count=1, repetition_s=2, rest_s=0.3, frame_rate=24, size_px=(1280, 720), seed=14)


@transaction.atomic
def build(patients: int, sessions: int) -> None:
    """A full visit has four exercises with each hand. The other patients' visits have one, and most are signed."""
    member = add_member(username="therapist", password=uuid4().hex, clinic_name="Large Clinic", role=Role.ADMIN)
    patient = Patient(clinic=member.clinic, name="Trần Văn Dũng", record_number=LONG_COURSE, affected_side="right")
    save_patient(patient)
    lines = [PrescribedExercise(name=name, side="both", count=REPETITIONS) for name in StandardExercise.values]
    prescribe(patient=patient, lines=lines)

    with storage.scratch() as folder:
        clips = {side: folder / f"{side}.mp4" for side in (Side.LEFT, Side.RIGHT)}
        films = [(path, write_video(replace(ONE_REPETITION, side=side), path)) for side, path in clips.items()]
        full = _rows_of(_visit(patient, member, films * len(lines), folder))
        short = _rows_of(_visit(patient, member, films[:1], folder))

    others = _insert([_patient(member, number) for number in range(1, patients)])
    _insert(row for visit in range(1, LONG_SESSIONS) for row in _copies(full, patient, days_ago=3 * visit))
    for number, other in enumerate(others):
        visits = range(number, sessions - LONG_SESSIONS, len(others))
        rows = _insert(row for visit in visits for row in _copies(short, other, days_ago=visit % 1000))
        if number % 10:
            _insert(_signed(other, member, [row for row in rows if isinstance(row, Session)]))
    short[0].delete()


def _visit(patient: Patient, member: Member, exercises: Sequence[tuple[Path, Analysis]], folder: Path) -> Session:
    join_playback([path for path, _ in exercises for _ in range(REPETITIONS)], folder / "playback.mp4")
    analysis = _joined([analysis for _, analysis in exercises])
    with (folder / "run.npz").open("wb") as result:
        analysis.save(result)
    shutil.copy(folder / "playback.mp4", folder / "original.mp4")
    with receive(folder / "original.mp4", name="visit.mp4") as file:
        recording = file_take([file], patient=patient, member=member, date=timezone.localdate())
    set_playback(recording, storage.keep(folder / "playback.mp4", "playback"), [(file.pk, analysis.duration_s)])
    job = Job.objects.create(recording=recording, status=Status.DONE, due_at=timezone.now())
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


def _rows_of(session: Session) -> list[Record]:
    recording = session.recordings.get()
    parts = (recording.files, recording.jobs, recording.runs, recording.changes, recording.exercises)
    revisions = Revision.objects.filter(exercise__recording=recording, current=True)
    return [session, recording, *(row for part in parts for row in part.all()), *revisions]


def _copies(rows: Sequence[Record], patient: Patient, *, days_ago: int) -> Iterable[Record]:
    new_ids = {row.pk: uuid4() for row in rows}
    file_id = rows[2].pk
    for row in map(copy, rows):
        for field in row._meta.concrete_fields:
            value = getattr(row, field.attname)
            if field.primary_key or field.is_relation:
                setattr(row, field.attname, new_ids.get(value, value))
            elif isinstance(field, models.JSONField):  # A mark names its file.
                setattr(row, field.name, json.loads(json.dumps(value).replace(str(file_id), str(new_ids[file_id]))))
        if isinstance(row, Session):
            row.patient, row.date = patient, row.date - datetime.timedelta(days=days_ago)
        yield row


def _patient(member: Member, number: int) -> Patient:
    name, record_number = f"Nguyễn Thị {number:04}", f"R-{number:05}"
    keys = {"name_key": spelling.name_key(name), "number_key": spelling.number_key(record_number)}
    return Patient(clinic=member.clinic, name=name, record_number=record_number, **keys)


def _signed(patient: Patient, member: Member, sessions: Sequence[Session]) -> Iterable[Record]:
    """Enough of a signed report for the lists. It has no content."""
    today = timezone.localdate()
    report = ProgressReport(patient=patient, author=member, series=uuid4(), first_day=today, last_day=today)
    report.status, report.signed_by, report.signed_at = ReportStatus.SIGNED, member, timezone.now()
    yield report
    yield from (
        Citation(report=report, session=each, date=each.date, corrected_at=each.corrected_at) for each in sessions
    )


def _insert(rows: Iterable[R]) -> list[R]:
    """Past the audit log, which would double the time."""
    by_model = defaultdict(list)
    for row in rows:
        by_model[type(row)].append(row)
    return [row for model, each in by_model.items() for row in models.QuerySet[R](model).bulk_create(each)]
