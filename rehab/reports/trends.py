"""An exercise from visit to visit."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass

from django.utils.translation import gettext as _

from detection.grasps.values import Spread
from detection.results import Side
from rehab.patients.instruments import SCALES, Instrument
from rehab.reports.comparing import changes_between, conditions_of
from rehab.reports.quantities import CHARTED, COVERAGE, MIN_REPETITIONS, TABULATED, Quantity
from rehab.reports.report import Condition, Report, ReportedExercise, ReportedScore, ReportedSession
from rehab.reports.wording import SIGNS, THIN, changes_text, day_text, exercise_label, hand_label, score_title


@dataclass(frozen=True)
class Visit:
    """One exercise of one hand, in its session."""

    session: ReportedSession
    exercise: ReportedExercise

    @property
    def cells(self) -> list["Point | None"]:
        """Its row in a table of visits."""
        return [self.point(quantity) for quantity in TABULATED]

    @property
    def changes_text(self) -> str:
        return changes_text(self.exercise.changes)

    def point(self, quantity: Quantity) -> "Point | None":
        figure = quantity.of(self.exercise)
        return None if figure is None else Point(self.session, self.exercise, quantity, figure)


@dataclass(frozen=True)
class Point(Visit):
    quantity: Quantity
    figure: Spread

    @property
    def thin(self) -> bool:
        return self.quantity is not COVERAGE and self.figure.value is not None and self.figure.n < MIN_REPETITIONS

    @property
    def value_text(self) -> str:
        return self.quantity.text(self.exercise)

    @property
    def spread_text(self) -> str:
        return self.quantity.spread_text(self.exercise)

    @property
    def cautions(self) -> list[str]:
        cautions = [] if self.session.reviewed else [_("Not reviewed")]
        cautions += [str(SIGNS[THIN])] if self.thin else []
        return cautions + ([self.changes_text] if self.exercise.changes else [])

    @property
    def text(self) -> str:
        """All there is to know of the point."""
        figure = f"{day_text(self.session.date)}, {hand_label(self.exercise.side)}: {self.value_text}"
        coverage = f"{COVERAGE.title}: {COVERAGE.text(self.exercise)}"
        return "\n".join(filter(None, [figure, self.spread_text, coverage, *self.cautions]))


@dataclass(frozen=True)
class Ends:
    """A hand's first and latest visit. With one visit there is no `first`."""

    side: Side
    first: Visit | None
    latest: Visit

    @property
    def visits(self) -> list[Visit]:
        return [self.first, self.latest] if self.first else [self.latest]

    @property
    def changes(self) -> tuple[Condition, ...]:
        if not self.first:
            return ()
        return changes_between(*(conditions_of(each.session, each.exercise) for each in (self.first, self.latest)))


@dataclass(frozen=True)
class Trend:
    quantity: Quantity
    hands: dict[Side, list[Point]]
    joined: bool  # unnamed exercises may differ from each other, so no line joins them

    @property
    def reasons(self) -> list[str]:
        """Why points are missing."""
        points = (point for hand in self.hands.values() for point in hand)
        return sorted({point.value_text for point in points if point.figure.value is None})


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
        return [
            Ends(side, first if first.session is not latest.session else None, latest)
            for side, visits in self.hands.items()
            for first, latest in [(visits[0], visits[-1])]
        ]

    def trends(self) -> list[Trend]:
        trends = []
        for quantity in CHARTED:
            hands = {side: [each.point(quantity) for each in visits] for side, visits in self.hands.items()}
            if points := {side: known for side, each in hands.items() if (known := [*filter(None, each)])}:
                trends.append(Trend(quantity, points, joined=self.name is not None))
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
