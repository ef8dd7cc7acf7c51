"""The measures that a report follows from visit to visit, and how each one reads in every format."""

from collections.abc import Callable
from dataclasses import dataclass
from decimal import ROUND_HALF_UP, Decimal

from django.utils.translation import gettext
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise

from detection.grasps.values import Measure, Spread
from rehab.reports.report import ReportedExercise
from rehab.reports.wording import reason_text

MIN_REPETITIONS = 3  # with fewer, one odd repetition decides the figure


@dataclass(frozen=True)
class Quantity:
    code: str  # in FHIR and in the tables
    title: StrOrPromise
    definition: StrOrPromise
    of: Callable[[ReportedExercise], Spread | None]  # None where it does not apply
    ucum: str
    unit: str = ""
    decimals: int = 1
    has_range: bool = False
    estimate: bool = False
    reference: float | None = None  # a value that its chart always shows

    @property
    def heading(self) -> str:
        return f"{self.title} ({self.unit})" if self.unit in ("s", "%") else str(self.title)

    def number(self, value: float) -> str:
        """A half rounds up, as it does in the browser and in Excel. Python alone would make 1.2 of 1.25."""
        rounded = Decimal(repr(value)).quantize(Decimal(1).scaleb(-self.decimals), ROUND_HALF_UP)
        return str(rounded).replace("-", "−")

    def with_unit(self, value: float) -> str:
        return self.number(value) + (" s" if self.unit == "s" else self.unit)

    def text(self, exercise: ReportedExercise) -> str:
        """The figure as a clinician would write it, or the reason why there is none."""
        figure = self.of(exercise)
        if figure is None:
            return ""
        if figure.value is None:
            return reason_text(figure.reason)
        if self is SUCCESS:
            return gettext("%(count)d of %(total)d") % {"count": exercise.count.value or 0, "total": figure.n}
        return self.with_unit(figure.value)

    def spread_text(self, exercise: ReportedExercise) -> str:
        """What stands behind the figure: its range and n, or the number that was prescribed."""
        figure = self.of(exercise)
        if self is REPETITIONS and exercise.prescribed:
            return gettext("%d prescribed") % exercise.prescribed
        if figure is None or figure.low is None or figure.high is None:
            return ""
        dash = "–" if figure.low >= 0 else " … "
        return f"{self.number(figure.low)}{dash}{self.number(figure.high)}, n = {figure.n}"


def _over_attempts(measure: Measure, exercise: ReportedExercise, scale: float = 1) -> Spread:
    value = None if measure.value is None else measure.value * scale
    return Spread(value, n=exercise.attempts, reason=measure.reason)


REPETITIONS = Quantity(
    "repetitions",
    _("Repetitions"),
    _("Whole, unassisted cycles of grasp, move and release. Only these enter the medians."),
    lambda exercise: _over_attempts(exercise.count, exercise),
    ucum="{repetitions}",
    decimals=0,
)
SUCCESS = Quantity(
    "success",
    _("Success"),
    _("Unassisted completions, of the attempts that could be assessed."),
    lambda exercise: _over_attempts(exercise.success, exercise, 100),
    ucum="%",
    unit="%",
    decimals=0,
    reference=100,
)
TIME = Quantity(
    "repetition_time",
    _("Repetition time"),
    _("Median time from the start of the reach to the release."),
    lambda exercise: exercise.time_s,
    ucum="s",
    unit="s",
    has_range=True,
)
REACH = Quantity(
    "reach_time",
    _("Reach time"),
    _("Median time from the start of the reach to contact."),
    lambda exercise: exercise.reach_s,
    ucum="s",
    unit="s",
    has_range=True,
)
HOLD = Quantity(
    "hold_time",
    _("Hold time"),
    _("Median time from contact to release."),
    lambda exercise: exercise.hold_s,
    ucum="s",
    unit="s",
    has_range=True,
)
RETURN = Quantity(
    "return_time",
    _("Return time"),
    _("Median time from release to rest."),
    lambda exercise: exercise.return_s,
    ucum="s",
    unit="s",
    has_range=True,
)
SIDE_RATIO = Quantity(
    "side_ratio",
    _("Affected over other hand"),
    _("The affected hand's repetition time over the other's, in the same visit. Above 1, the affected hand is slower."),
    lambda exercise: exercise.side_ratio,
    ucum="1",
    unit="×",
    decimals=2,
    reference=1,
)
COVERAGE = Quantity(
    "coverage",
    _("Coverage"),
    _("The share of the exercise in which the hand was tracked."),
    lambda exercise: _over_attempts(exercise.coverage, exercise, 100),
    ucum="%",
    unit="%",
    decimals=0,
)
OPENING = Quantity(
    "hand_opening",
    _("Hand opening"),
    _("Median peak distance from thumb tip to index tip before contact, in palm lengths."),
    lambda exercise: exercise.opening,
    ucum="{palm_lengths}",
    decimals=2,
    has_range=True,
    estimate=True,
)
SMOOTHNESS = Quantity(
    "smoothness",
    _("Smoothness"),
    _("Median spectral arc length (SPARC) of the reach. Nearer to zero is smoother."),
    lambda exercise: exercise.sparc,
    ucum="1",
    decimals=2,
    has_range=True,
    estimate=True,
)

QUANTITIES = (REPETITIONS, SUCCESS, TIME, REACH, HOLD, RETURN, SIDE_RATIO, COVERAGE, OPENING, SMOOTHNESS)
CHARTED = (REPETITIONS, SUCCESS, TIME, HOLD, SIDE_RATIO, OPENING, SMOOTHNESS)
TABULATED = (REPETITIONS, SUCCESS, TIME, HOLD, SIDE_RATIO, COVERAGE)  # for every visit
SUMMARISED = (REPETITIONS, SUCCESS, TIME, REACH, HOLD, RETURN, SIDE_RATIO, COVERAGE)  # for the first and the latest
