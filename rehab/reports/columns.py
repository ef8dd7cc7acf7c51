"""The columns of the tables. Each one carries its own entry in the data dictionary."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from operator import attrgetter
from typing import Any

from detection.results import Repetition
from rehab.patients.instruments import SCALES, Instrument
from rehab.reports.quantities import QUANTITIES, Quantity
from rehab.reports.report import Report, ReportedExercise, ReportedRepetition, ReportedScore, ReportedSession
from rehab.review.content import EVENTS


@dataclass(frozen=True)
class ExerciseRow:
    report: Report
    session: ReportedSession
    exercise: ReportedExercise


@dataclass(frozen=True)
class RepetitionRow(ExerciseRow):
    number: int
    measures: ReportedRepetition


@dataclass(frozen=True)
class ScoreRow:
    report: Report
    score: ReportedScore


@dataclass(frozen=True)
class Column:
    name: str
    of: Callable[[Any], object]
    meaning: str
    unit: str = ""
    public: bool = True  # False where it could tell who the patient is, so that research never gets it


@dataclass(frozen=True)
class Table:
    name: str
    rows: Callable[[Report], Iterator[Any]]
    columns: tuple[Column, ...]


def _field(name: str, path: str, meaning: str, unit: str = "", *, public: bool = True) -> Column:
    return Column(name, attrgetter(path), meaning, unit, public)


def _exercise_rows(report: Report) -> Iterator[ExerciseRow]:
    return (ExerciseRow(report, session, exercise) for session in report.sessions for exercise in session.exercises)


def _repetition_rows(report: Report) -> Iterator[RepetitionRow]:
    for row in _exercise_rows(report):
        for number, measures in enumerate(row.exercise.repetitions, start=1):
            yield RepetitionRow(report, row.session, row.exercise, number, measures)


def _score_rows(report: Report) -> Iterator[ScoreRow]:
    return (ScoreRow(report, score) for score in report.scores)


def _figure_columns(quantity: Quantity) -> Iterator[Column]:
    def part(name: str) -> Callable[[ExerciseRow], object]:
        return lambda row: getattr(quantity.of(row.exercise), name, None)

    name, meaning = f"exercise_{quantity.code}", ("Estimate. " if quantity.estimate else "") + str(quantity.definition)
    yield Column(name, part("value"), meaning, quantity.ucum)
    if quantity.has_range:
        yield Column(f"{name}_low", part("low"), f"The lowest of the values behind {name}.", quantity.ucum)
        yield Column(f"{name}_high", part("high"), f"The highest of the values behind {name}.", quantity.ucum)
        yield Column(f"{name}_n", part("n"), f"How many repetitions stand behind {name}.")
    yield Column(f"{name}_missing", part("reason"), f"Why {name} is empty.")


def _with_machine(name: str, of: Callable[[Repetition], object], meaning: str, unit: str = "s") -> Iterator[Column]:
    yield Column(name, lambda row: of(row.measures.repetition), meaning, unit)
    proposal = f"{name} as the machine proposed it. Empty for a repetition that a clinician added."
    yield Column(f"machine_{name}", lambda row: row.measures.machine and of(row.measures.machine), proposal, unit)


def _between(first: str, last: str) -> Callable[[Repetition], float | None]:
    def elapsed_s(repetition: Repetition) -> float | None:
        from_s, to_s = getattr(repetition, first), getattr(repetition, last)
        return None if from_s is None or to_s is None else to_s - from_s

    return elapsed_s


def _correction(row: RepetitionRow) -> str:
    machine, own = row.measures.machine, row.measures.repetition
    if not machine:
        return "added"
    same = all(getattr(machine, name) == getattr(own, name) for name in (*EVENTS, "outcome", "grasp_type"))
    return "none" if same else "edited"


PATIENT = (
    _field("patient", "report.patient.name", "The patient's name.", public=False),
    _field("record_number", "report.patient.record_number", "Unique in the clinic.", public=False),
)
EXERCISE = (
    *PATIENT,
    _field("date", "session.date", "The day of the visit.", public=False),
    _field("exercise", "exercise.name", "ball, bottle, cube, cylinder or the clinic's own; or unnamed.", public=False),
    _field("side", "exercise.side", "The patient's own left or right, or unknown."),
)
CONTEXT = (
    _field("affected_side", "report.patient.affected_side", "left, right or both."),
    _field("reviewed", "session.reviewed", "Whether a clinician has reviewed the session."),
    _field("camera_mount", "session.camera_mount", "chest, head or other."),
    _field("assistance", "session.assistance", "In the visit: none, verbal or physical."),
    _field("splint", "session.splint", "Whether a splint was worn."),
    _field("pain", "session.pain", "In the visit, from 0 to 10."),
    Column("changed", lambda row: " ".join(row.exercise.changes), "What differs from the last visit of this exercise."),
    _field("model", "exercise.model", "The detector and its version. Empty if marked without an analysis."),
    _field("report_status", "report.status", "draft, signed, amended or withdrawn.", public=False),
    _field("session_id", "session.id", "The session in the REST API.", public=False),
    _field("exercise_id", "exercise.id", "The exercise in the REST API.", public=False),
)
FIGURES = (
    _field("exercise_prescribed", "exercise.prescribed", "How many repetitions were prescribed."),
    _field("exercise_attempts", "exercise.attempts", "Attempts that could be assessed."),
    *(column for quantity in QUANTITIES for column in _figure_columns(quantity)),
    _field("exercise_grasp_type", "exercise.grasp_type", "Estimate. The type of more than half of the repetitions."),
    Column(
        "machine_repetitions",
        lambda row: row.exercise.machine and row.exercise.machine.count.value,
        "exercise_repetitions before any correction.",
    ),
    Column(
        "machine_repetition_time",
        lambda row: row.exercise.machine and row.exercise.machine.time_s.value,
        "exercise_repetition_time before any correction.",
        "s",
    ),
)
HEADLINES = {"prescribed", "attempts", "repetitions", "repetition_time", "hold_time", "side_ratio", "coverage"}

REPETITIONS = Table(
    "repetitions",
    _repetition_rows,
    (
        *EXERCISE,
        _field("repetition", "number", "Its place in the exercise, from 1."),
        _field("counted", "measures.counted", "Whole, completed and unassisted: it enters the count and the medians."),
        Column("correction", _correction, "What a clinician did to it: none, edited or added."),
        *_with_machine(
            "outcome", attrgetter("outcome"), "completed, failed_grasp, dropped, assisted, not_assessable.", ""
        ),
        *_with_machine("time_s", _between("start_s", "release_s"), "From the start of the reach to the release."),
        *_with_machine("reach_s", _between("start_s", "contact_s"), "From the start of the reach to contact."),
        *_with_machine("hold_s", _between("contact_s", "release_s"), "From contact to release."),
        *_with_machine("return_s", _between("release_s", "end_s"), "From release to rest."),
        *_with_machine("start_s", attrgetter("start_s"), "When the reach starts. Empty if outside the video."),
        *_with_machine("contact_s", attrgetter("contact_s"), "When the hand takes hold. Empty if outside the video."),
        *_with_machine("release_s", attrgetter("release_s"), "When the hand lets go. Empty if outside the video."),
        *_with_machine("end_s", attrgetter("end_s"), "When the hand is at rest. Empty if outside the video."),
        *_with_machine("grasp_type", attrgetter("grasp_type"), "Estimate. The kind of grasp, or unknown.", ""),
        _field("opening", "measures.opening.value", "Estimate. Peak opening before contact.", "{palm_lengths}"),
        _field("opening_missing", "measures.opening.reason", "Why opening is empty."),
        _field("sparc", "measures.sparc.value", "Estimate. The reach's spectral arc length; nearer 0 is smoother."),
        _field("sparc_missing", "measures.sparc.reason", "Why sparc is empty."),
        *(column for column in FIGURES if column.name.split("_", 1)[1] in HEADLINES),
        *CONTEXT,
        _field("page_url", "measures.page_url", "Plays the repetition on the session's page.", public=False),
        _field("clip_url", "measures.clip_url", "The repetition as an annotated MP4.", public=False),
    ),
)
EXERCISES = Table(
    "exercises",
    _exercise_rows,
    (*EXERCISE, *FIGURES, *CONTEXT, _field("page_url", "exercise.page_url", "Plays the exercise.", public=False)),
)
SCORES = Table(
    "scores",
    _score_rows,
    (
        *PATIENT,
        _field("date", "score.date", "The day of the test.", public=False),
        _field("instrument", "score.instrument", ", ".join(Instrument.values) + "."),
        _field("side", "score.side", "left, right or both."),
        _field("finger", "score.finger", "For total active motion."),
        _field("value", "score.value", "The total, as a clinician typed it. Empty if unable."),
        Column("unit", lambda row: SCALES[row.score.instrument].ucum, "The value's unit, in UCUM."),
        Column("unable", lambda row: row.score.value is None, "The patient could not do the test, which is not a 0."),
    ),
)
TABLES = (REPETITIONS, EXERCISES, SCORES)
