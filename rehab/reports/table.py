"""A report as rows, one a repetition."""

import csv
import io
from collections.abc import Callable, Iterator
from dataclasses import dataclass

from detection.grasps.measures import RepetitionMeasures
from rehab.reports.report import Report, ReportedPatient, ReportedSession
from rehab.review.results import ExerciseResult

# A spreadsheet runs a cell that starts with one of these as a formula.
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")


@dataclass(frozen=True)
class Row:
    patient: ReportedPatient
    session: ReportedSession
    exercise: ExerciseResult
    number: int
    measures: RepetitionMeasures


COLUMNS: dict[str, Callable[[Row], object]] = {
    "patient": lambda row: row.patient.name,
    "record_number": lambda row: row.patient.record_number,
    "date": lambda row: row.session.date,
    "session_id": lambda row: row.session.id,
    "exercise_id": lambda row: row.exercise.id,
    "exercise": lambda row: row.exercise.name,
    "side": lambda row: row.exercise.side,
    "repetition": lambda row: row.number,
    "outcome": lambda row: row.measures.repetition.outcome,
    "counted": lambda row: row.measures.counted,
    "start_s": lambda row: row.measures.repetition.start_s,
    "contact_s": lambda row: row.measures.repetition.contact_s,
    "release_s": lambda row: row.measures.repetition.release_s,
    "end_s": lambda row: row.measures.repetition.end_s,
    "time_s": lambda row: row.measures.time_s.value,
    "reach_s": lambda row: row.measures.reach_s.value,
    "hold_s": lambda row: row.measures.hold_s.value,
    "return_s": lambda row: row.measures.return_s.value,
    "coverage": lambda row: row.exercise.coverage.value,
    "reviewed": lambda row: row.exercise.reviewed,
    "model": lambda row: row.exercise.model,
}


def rows(report: Report) -> Iterator[Row]:
    for session in report.sessions:
        for exercise in session.exercises:
            for number, measures in enumerate(exercise.repetitions, start=1):
                yield Row(report.patient, session, exercise, number, measures)


def write_csv(report: Report) -> bytes:
    text = io.StringIO()
    writer = csv.writer(text)
    writer.writerow(COLUMNS)
    writer.writerows([_cell(value_of(row)) for value_of in COLUMNS.values()] for row in rows(report))
    return text.getvalue().encode("utf-8-sig")  # Without the mark, Excel garbles accents.


def _cell(value: object) -> object:
    if isinstance(value, str) and value.startswith(FORMULA_STARTS):
        return f"'{value}"
    return round(value, 3) if isinstance(value, float) else value
