"""Everything measured of the patients who consent to research, under pseudonyms, as one ZIP file.

Nothing that anyone typed goes in, and no date or id of ours. It is pseudonymous and not anonymous: this installation
can tell whose the data is, and how someone moves may tell too.
"""

import io
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import ExitStack
from dataclasses import replace
from operator import attrgetter
from tempfile import TemporaryFile
from typing import Any

from django.conf import settings
from django.utils.crypto import salted_hmac

from detection.results import Owner
from rehab.patients.models import Patient, StandardExercise
from rehab.recordings.models import Recording
from rehab.reports.columns import EXERCISES, REPETITIONS, SCORES, Column, ExerciseRow, Table
from rehab.reports.drafting import draft_report
from rehab.reports.frames import write_parquet
from rehab.reports.report import Report
from rehab.reports.sheets import BYTE_ORDER_MARK, csv_lines, dictionary, header_of, rows_of
from rehab.review.corrected import corrected_analysis

CHUNK_BYTES = 2**20
OLDEST_DECADE = 90  # people older than this are few enough to be told apart


def pseudonym(prefix: str, value: object) -> str:
    """The same in every export of this installation, and meaningless without its secret key."""
    return f"{prefix}-{salted_hmac(__name__, str(value), algorithm='sha256').hexdigest()[:12]}"


def write_research(patients: Iterable[Patient], *, frames: bool = False) -> Iterator[bytes]:
    """Yields the file piece by piece, and holds one patient in memory at a time."""
    pipe = _Pipe()
    with zipfile.ZipFile(pipe, "w", zipfile.ZIP_DEFLATED) as archive, ExitStack() as stack:
        archive.writestr("dictionary.csv", BYTE_ORDER_MARK + csv_lines(dictionary(TABLES)))
        yield pipe.drain()
        spools = [stack.enter_context(TemporaryFile(dir=settings.FILE_UPLOAD_TEMP_DIR)) for _ in TABLES]
        # In their usual order of name, the patients' places would hint at who they are.
        for patient in sorted(patients, key=lambda patient: pseudonym("P", patient.pk)):
            report = draft_report(patient)
            report = replace(report, first_day=report.period and report.period[0])
            for table, spool in zip(TABLES, spools, strict=True):
                spool.write(csv_lines(rows_of(table, report)))
            for name, parquet in _frames(patient) if frames else ():
                archive.writestr(name, parquet, zipfile.ZIP_STORED)
                yield pipe.drain()
        for table, spool in zip(TABLES, spools, strict=True):
            spool.seek(0)
            with archive.open(f"{table.name}.csv", "w", force_zip64=True) as entry:
                entry.write(BYTE_ORDER_MARK + csv_lines([header_of(table)]))
                while chunk := spool.read(CHUNK_BYTES):
                    entry.write(chunk)
                    yield pipe.drain()
    yield pipe.drain()


def _frames(patient: Patient) -> Iterator[tuple[str, bytes]]:
    for recording in Recording.objects.filter(session__patient=patient):
        if analysis := corrected_analysis(recording):
            own = analysis.hands[analysis.hands.owner == Owner.WEARER]  # Nobody else in the picture has consented.
            name = f"frames/{pseudonym('P', patient.pk)}/{pseudonym('R', recording.pk)}.parquet"
            yield name, write_parquet(replace(analysis, hands=own))


class _Pipe(io.RawIOBase):
    """What the archive has written since it was last asked."""

    def __init__(self) -> None:
        self._chunks: list[bytes] = []

    def write(self, chunk: Any) -> int:
        self._chunks.append(bytes(chunk))
        return len(chunk)

    def drain(self) -> bytes:
        chunks, self._chunks = self._chunks, []
        return b"".join(chunks)


def _day(date_of: Callable[[Any], Any]) -> Column:
    meaning = "Days since the patient's first session or score."
    return Column("day", lambda row: (date_of(row) - row.report.first_day).days, meaning, "d")


def _exercise_name(row: ExerciseRow) -> str | None:
    name = row.exercise.name
    return name if not name or name in StandardExercise.values else pseudonym("own", name)


def _age_decade(report: Report) -> int | None:
    if not (report.patient.birth_date and report.first_day):
        return None
    return min((report.first_day.year - int(report.patient.birth_date[:4])) // 10 * 10, OLDEST_DECADE)


def _weeks_since_onset(report: Report) -> int | None:
    onset = report.patient.onset_date
    return (report.first_day - onset).days // 7 if onset and report.first_day else None


def _public(table: Table, *added: Column) -> Table:
    patient = Column("patient", lambda row: pseudonym("P", row.report.patient.id), "A pseudonym.")
    return replace(table, columns=(patient, *added, *(column for column in table.columns if column.public)))


EXERCISE = (
    _day(attrgetter("session.date")),
    Column("recording", lambda row: pseudonym("R", row.exercise.recording), "Names its file under frames/."),
    Column("exercise_key", lambda row: pseudonym("E", row.exercise.id), "Joins repetitions to their exercise."),
    Column("exercise", _exercise_name, "ball, bottle, cube or cylinder; a pseudonym for the clinic's own; or unnamed."),
)
SMOOTHNESS = (
    Column("ldlj", attrgetter("measures.ldlj.value"), "Estimate. Log dimensionless jerk of the reach."),
    Column("movement_units", attrgetter("measures.movement_units.value"), "Estimate. Peaks of speed in the reach."),
)
PATIENTS = Table(
    "patients",
    lambda report: iter([report]),
    (
        Column("patient", lambda report: pseudonym("P", report.patient.id), "A pseudonym."),
        Column("age_decade", _age_decade, f"In the year of day 0, rounded down; at most {OLDEST_DECADE}.", "a"),
        Column("weeks_since_onset", _weeks_since_onset, "From onset or surgery to day 0.", "wk"),
        Column("affected_side", attrgetter("patient.affected_side"), "left, right or both."),
        Column("dominant_side", attrgetter("patient.dominant_side"), "left, right or both."),
    ),
)
TABLES = (
    PATIENTS,
    _public(EXERCISES, *EXERCISE),
    _public(replace(REPETITIONS, columns=REPETITIONS.columns + SMOOTHNESS), *EXERCISE),
    _public(SCORES, _day(attrgetter("score.date"))),
)
