"""An exercise from visit to visit."""

import datetime
from collections import ChainMap, defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

from django.utils.translation import gettext as _

from detection.grasps.values import Spread
from detection.results import Side
from rehab.patients.instruments import SCALES, Instrument
from rehab.reports.comparing import changes_between, conditions_of
from rehab.reports.quantities import CHARTED, COVERAGE, MIN_REPETITIONS, SUMMARISED, TABULATED, Quantity
from rehab.reports.report import Condition, Report, ReportedExercise, ReportedScore, ReportedSession
from rehab.reports.wording import (
    SIGNS,
    THIN,
    changes_text,
    day_text,
    exercise_label,
    hand_label,
    reason_text,
    score_title,
)


class Cell(NamedTuple):
    """A figure in a table, and its small print. A missing one has only the small print, which says why."""

    value: str = ""
    detail: str = ""


@dataclass(frozen=True)
class Visit:
    """One exercise of one hand, in its session."""

    session: ReportedSession
    exercise: ReportedExercise

    def point(self, quantity: Quantity) -> Point | None:
        figure = quantity.of(self.exercise)
        return None if figure is None else Point(self, quantity, figure)

    def cells(self, quantities: Iterable[Quantity] = TABULATED) -> list[Cell]:
        """A reason that holds for several figures in a row is given once."""
        cells = [point.cell if (point := self.point(quantity)) else Cell() for quantity in quantities]
        pairs = pairwise([Cell(), *cells])
        return [Cell(detail="–") if cell == last and cell.detail and not cell.value else cell for last, cell in pairs]

    def summary_cells(self) -> list[Cell]:
        return self.cells(SUMMARISED)

    @property
    def changes_text(self) -> str:
        return changes_text(self.exercise.changes)

    # These are the same for each of its points, and a long course has over a thousand.

    @cached_property
    def title(self) -> str:
        return f"{day_text(self.session.date)}, {hand_label(self.exercise.side)}"

    @cached_property
    def coverage_text(self) -> str:
        return f"{COVERAGE.title}: {COVERAGE.text(self.exercise)}"

    @cached_property
    def cautions(self) -> list[str]:
        return list(filter(None, ["" if self.session.reviewed else _("Not reviewed"), self.changes_text]))


@dataclass(frozen=True)
class Point:
    visit: Visit
    quantity: Quantity
    figure: Spread

    @property
    def thin(self) -> bool:
        return self.quantity is not COVERAGE and self.figure.value is not None and self.figure.n < MIN_REPETITIONS

    @property
    def cautions(self) -> list[str]:
        return [str(SIGNS[THIN]), *self.visit.cautions] if self.thin else self.visit.cautions

    @property
    def cell(self) -> Cell:
        text = self.quantity.text(self.visit.exercise)
        if self.figure.value is None:
            return Cell(detail=text)
        return Cell(text + THIN * self.thin, self.quantity.spread_text(self.visit.exercise))

    @property
    def text(self) -> str:
        """All there is to know of it."""
        figure = "\n".join(filter(None, self.cell))
        return "\n".join([f"{self.visit.title}: {figure}", self.visit.coverage_text, *self.cautions])


@dataclass(frozen=True)
class Ends:
    """A hand's first and latest visit, out of its `history`."""

    side: Side
    history: list[Visit]

    @property
    def latest(self) -> Visit:
        return self.history[-1]

    @property
    def first(self) -> Visit | None:
        """None while there is only one session."""
        return None if self.history[0].session is self.latest.session else self.history[0]

    @property
    def visits(self) -> list[Visit]:
        return [self.first, self.latest] if self.first else [self.latest]

    @property
    def changes(self) -> tuple[Condition, ...]:
        """Where a condition was not recorded, the nearest visit that has it speaks for it."""
        recorded = [conditions_of(each.session, each.exercise) for each in self.history]
        return changes_between(ChainMap(*recorded), ChainMap(*reversed(recorded))) if self.first else ()


@dataclass(frozen=True)
class Trend:
    quantity: Quantity
    hands: dict[Side, list[Point]]
    days: list[datetime.date]  # of the whole course, so that its charts share one axis
    joined: bool  # unnamed exercises may differ from each other, so no line joins them

    @property
    def has_values(self) -> bool:
        return any(point.figure.value is not None for hand in self.hands.values() for point in hand)

    @property
    def reasons(self) -> list[str]:
        """Why points are missing."""
        points = (point for hand in self.hands.values() for point in hand)
        return sorted(map(reason_text, {point.figure.reason for point in points if point.figure.value is None}))


@dataclass(frozen=True)
class Course:
    """Every visit at which one exercise was done, by hand and oldest first."""

    name: str | None
    hands: dict[Side, list[Visit]]

    @property
    def label(self) -> str:
        return exercise_label(self.name)

    @property
    def ends(self) -> list[Ends]:
        return [Ends(side, visits) for side, visits in self.hands.items()]

    def trends(self) -> list[Trend]:
        trends, days = [], sorted({each.session.date for visits in self.hands.values() for each in visits})
        for quantity in CHARTED:
            hands = {side: [each.point(quantity) for each in visits] for side, visits in self.hands.items()}
            if points := {side: known for side, each in hands.items() if (known := [*filter(None, each)])}:
                trends.append(Trend(quantity, points, days, joined=self.name is not None))
        return trends


def courses_of(report: Report) -> list[Course]:
    """In order of name. Exercises that nobody has named come last."""
    found: defaultdict[str | None, defaultdict[Side, list[Visit]]] = defaultdict(lambda: defaultdict(list))
    for session in report.sessions:
        for exercise in session.exercises:
            found[exercise.name][exercise.side].append(Visit(session, exercise))
    names = sorted(found, key=lambda name: (name is None, name))
    return [Course(name, dict(sorted(found[name].items()))) for name in names]


@dataclass(frozen=True)
class ScoreSeries:
    """The scores of one test and hand, oldest first."""

    title: str
    scores: list[ReportedScore]

    @property
    def hint(self) -> str:
        return _("Lower is better") if SCALES[Instrument(self.scores[0].instrument)].lower_is_better else ""


def score_series(scores: Iterable[ReportedScore]) -> list[ScoreSeries]:
    found = defaultdict(list)
    for score in scores:
        found[score_title(score)].append(score)
    return [ScoreSeries(title, found[title]) for title in sorted(found)]
