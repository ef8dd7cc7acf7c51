"""Lays a trend out on a true date axis and a value axis from zero. A template turns the result into SVG."""

import datetime
import math
from dataclasses import dataclass
from itertools import count, pairwise

from detection.results import Side
from rehab.reports.trends import Point, Quantity, Trend

# The plot's edges inside a view box of 520 by 220.
LEFT, RIGHT, TOP, BOTTOM = 36, 512, 16, 190
INSET = 32
DATE_LABEL_WIDTH = 84
MAX_GRID_STEPS = 4

# The hands are set apart sideways, so that equal values do not hide each other.
SHIFT = {Side.LEFT: -8, Side.UNKNOWN: 0, Side.RIGHT: 8}


@dataclass(frozen=True)
class Dot:
    x: int
    y: int
    point: Point


@dataclass(frozen=True)
class Chart:
    quantity: Quantity
    grid: list[tuple[int, str]]  # y, label
    dates: list[tuple[int, datetime.date]]  # x, date
    lines: list[tuple[Dot, Dot]]
    dots: list[Dot]


def draw(trend: Trend) -> Chart:
    days = sorted({point.session.date for point in trend.points})
    highest = max(point.value or 0 for point in trend.points) or 1
    step = _grid_step(highest, trend.quantity.decimals)
    steps = math.ceil(highest / step)

    def x_of(day: datetime.date) -> int:
        share = (day - days[0]) / (days[-1] - days[0]) if len(days) > 1 else 0.5
        return round(LEFT + INSET + share * (RIGHT - LEFT - 2 * INSET))

    def y_of(value: float) -> int:
        return round(BOTTOM - value / (steps * step) * (BOTTOM - TOP))

    def dot_of(point: Point) -> Dot | None:
        x = x_of(point.session.date) + SHIFT[point.exercise.side]
        return None if point.value is None else Dot(x, y_of(point.value), point)

    # A missing value breaks the line. Unnamed exercises may differ from each other, so nothing joins them.
    hands = [[dot_of(point) for point in trend.points if point.exercise.side == side] for side in Side]
    return Chart(
        trend.quantity,
        grid=[(y_of(number * step), f"{number * step:g}") for number in range(steps + 1)],
        dates=_spaced([(x_of(day), day) for day in days]),
        lines=[(a, b) for dots in hands for a, b in pairwise(dots) if a and b and a.point.exercise.name],
        dots=[dot for dots in hands for dot in dots if dot],
    )


def _grid_step(highest: float, decimals: int) -> float:
    """The smallest of 1, 2, 5, 10, 20… units of the last decimal that reaches `highest` in a few steps."""
    steps = (digit * 10.0**power for power in count(-decimals) for digit in (1, 2, 5))
    return next(step for step in steps if step * MAX_GRID_STEPS >= highest)


def _spaced(dates: list[tuple[int, datetime.date]]) -> list[tuple[int, datetime.date]]:
    """As many labels as fit, starting from the latest."""
    kept = [dates[-1]]
    for x, day in reversed(dates):
        if kept[-1][0] - x >= DATE_LABEL_WIDTH:
            kept.append((x, day))
    return kept
