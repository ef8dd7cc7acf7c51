"""A measure of one exercise, from session to session."""

from collections import defaultdict
from collections.abc import Callable
from dataclasses import dataclass

from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from rehab.reports.report import Report, ReportedSession
from rehab.review.results import ExerciseResult


@dataclass(frozen=True)
class Quantity:
    title: StrOrPromise
    decimals: int
    of: Callable[[ExerciseResult], float | None]


QUANTITIES = (
    Quantity(_("Repetitions"), 0, lambda exercise: exercise.count.value),
    Quantity(_("Median repetition time (s)"), 1, lambda exercise: exercise.time_s.value),
)


@dataclass(frozen=True)
class Point:
    session: ReportedSession
    exercise: ExerciseResult
    value: float | None


@dataclass(frozen=True)
class Trend:
    quantity: Quantity
    points: list[Point]


def trends_by_exercise(report: Report) -> dict[str | None, list[Trend]]:
    """By the exercise's name. Those that nobody has named come last, under None."""
    named = defaultdict(list)
    for session in report.sessions:
        for exercise in session.exercises:
            named[exercise.name].append((session, exercise))
    return {
        name: [
            Trend(quantity, [Point(session, exercise, quantity.of(exercise)) for session, exercise in named[name]])
            for quantity in QUANTITIES
        ]
        for name in sorted(named, key=lambda name: (name is None, name))
    }
