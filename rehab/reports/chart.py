"""A trend as SVG, on a true date axis. The page and the PDF show this same drawing.

Nothing depends on colour alone: each hand has its own shape and letter, and each caution its own sign.
"""

import datetime
import math
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property
from html import escape
from itertools import count, pairwise

from django.utils.translation import pgettext

from detection.results import Side
from detection.skeleton import SIDE_COLOURS
from rehab.reports.trends import Point, Trend
from rehab.reports.wording import CHANGED, MISSING, THIN, day_text

HEIGHT = 200
LEFT, TOP, BOTTOM = 34, 18, 162  # the plot's edges
INSET = 28
MISSING_Y, DATE_Y = 174, 193
DATE_LABEL_WIDTH = 78
MAX_GRID_STEPS = 4
ROOMY_WIDTH = 24  # with less than this for each visit, full-size points would touch
INK, MUTED, GRID = "#17252a", "#56666c", "#e1e7e8"

# The hands are set apart sideways, in radii, so that equal values do not hide each other.
SHIFT = {Side.LEFT: -1.1, Side.UNKNOWN: 0, Side.RIGHT: 1.1}


@dataclass(frozen=True)
class Axes:
    days: Sequence[datetime.date]  # of the visits, rising
    low: float
    high: float
    step: float
    width: int

    @cached_property
    def radius(self) -> float:
        return 4.5 if len(self.days) * ROOMY_WIDTH <= self.width else 2.1

    def x(self, day: datetime.date, side: Side = Side.UNKNOWN) -> float:
        first, last = self.days[0], self.days[-1]
        share = (day - first) / (last - first) if last > first else 0.5
        return round(LEFT + INSET + share * (self.width - LEFT - 2 * INSET) + SHIFT[side] * self.radius, 1)

    def y(self, value: float) -> float:
        return round(BOTTOM - (value - self.low) / (self.high - self.low) * (BOTTOM - TOP), 1)


def draw(trend: Trend, *, links: bool, width: int = 360) -> str:
    """With `links`, each point opens its clip and tells its figures. A trend with no value has no chart."""
    if not trend.has_values:
        return ""
    axes = axes_of(trend, width)
    parts = [*_grid(axes, trend), *_dates(axes)]
    for side, points in trend.hands.items():
        parts.append(
            f'<g stroke="{SIDE_COLOURS[side]}" fill="{SIDE_COLOURS[side]}" stroke-width="{axes.radius / 3:g}">'
        )
        parts += _ranges(axes, side, points)
        if trend.joined:
            parts += _lines(axes, side, points)
        shapes = [_shape(axes, side, point) for point in points]
        parts += map(_linked, shapes, points, strict=True) if links else shapes
        parts.append("</g>")
        parts += _signs(axes, side, points)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {width} {HEIGHT}" role="group" '
        f'aria-label="{escape(trend.quantity.heading)}" font-size="11" text-anchor="middle" fill="{MUTED}" '
        f'font-family="Inter, Noto Sans, Liberation Sans, Libertinus Serif">{"".join(parts)}</svg>'
    )


def axes_of(trend: Trend, width: int) -> Axes:
    """The value axis always holds zero, so that a small change looks small."""
    points = [point for hand in trend.hands.values() for point in hand]
    ends = [end for point in points for end in (point.figure.value, point.figure.low, point.figure.high) if end]
    ends += [0, trend.quantity.reference or 0]
    low, high = min(ends), max(ends) if any(ends) else 1
    sizes = (digit * 10.0**power for power in count(-trend.quantity.decimals) for digit in (1, 2, 2.5, 5))
    unit = 10.0**-trend.quantity.decimals
    step = next(size for size in sizes if size * MAX_GRID_STEPS >= high - low and round(size / unit, 6) % 1 == 0)
    return Axes(trend.days, math.floor(low / step) * step, math.ceil(high / step) * step, step, width)


def _grid(axes: Axes, trend: Trend) -> Iterator[str]:
    for number in range(round((axes.high - axes.low) / axes.step) + 1):
        value = axes.low + number * axes.step
        yield f'<path d="M{LEFT} {axes.y(value)}H{axes.width}" stroke="{GRID}"/>'
        yield f'<text x="{LEFT - 7}" y="{axes.y(value) + 4}" text-anchor="end">{round(value, 6):g}</text>'
    if reference := trend.quantity.reference:
        yield f'<path d="M{LEFT} {axes.y(reference)}H{axes.width - INSET}" stroke="{MUTED}" stroke-width="0.6"/>'


def _dates(axes: Axes) -> Iterator[str]:
    """As many labels as fit, starting from the latest."""
    taken_x = math.inf
    for day in reversed(axes.days):
        if taken_x - axes.x(day) >= DATE_LABEL_WIDTH:
            taken_x = axes.x(day)
            yield f'<path d="M{taken_x} {BOTTOM}v4" stroke="{MUTED}"/>'
            yield f'<text x="{min(taken_x, axes.width - 36)}" y="{DATE_Y}">{escape(day_text(day))}</text>'


def _ranges(axes: Axes, side: Side, points: Sequence[Point]) -> Iterator[str]:
    bars = "".join(
        f"M{axes.x(point.visit.session.date, side)} {axes.y(low)}V{axes.y(high)}"
        for point in points
        if (low := point.figure.low) is not None and (high := point.figure.high) is not None
    )
    if bars:
        yield f'<path class="range" d="{bars}" stroke-width="{axes.radius}" stroke-linecap="round" opacity="0.3"/>'


def _lines(axes: Axes, side: Side, points: Sequence[Point]) -> Iterator[str]:
    """A missing value breaks the line, and a change of conditions dots it."""
    plain, dotted = "", ""
    for one, other in pairwise(points):
        if one.figure.value is not None and other.figure.value is not None:
            line = f"M{axes.x(one.visit.session.date, side)} {axes.y(one.figure.value)}"
            line += f"L{axes.x(other.visit.session.date, side)} {axes.y(other.figure.value)}"
            if other.visit.exercise.changes:
                dotted += line
            else:
                plain += line
    if plain:
        yield f'<path class="trend" d="{plain}"/>'
    if dotted:
        yield f'<path class="trend changed" d="{dotted}" stroke-dasharray="2 3"/>'


def _shape(axes: Axes, side: Side, point: Point) -> str:
    x, radius = axes.x(point.visit.session.date, side), axes.radius
    if point.figure.value is None:
        return f'<text class="missing" x="{x}" y="{MISSING_Y + 4}" font-weight="700" stroke="none">{MISSING}</text>'
    y, fill = axes.y(point.figure.value), "" if point.visit.session.reviewed else ' fill="#fff"'
    if side == Side.RIGHT:
        return f'<path d="M{x} {y}m0 -{radius * 1.25:g}l{_diamond(radius * 1.25)}z"{fill}/>'
    return f'<circle cx="{x}" cy="{y}" r="{radius}"{fill}/>'


def _diamond(size: float) -> str:
    return f"{size:g} {size:g} -{size:g} {size:g} -{size:g} -{size:g}"


def _linked(shape: str, point: Point) -> str:
    # The table of visits holds the same links, so the keyboard need not stop at hundreds of points.
    url = escape(point.visit.exercise.page_url)
    return f'<a href="{url}" tabindex="-1"><title>{escape(point.text)}</title>{shape}</a>'


def _signs(axes: Axes, side: Side, points: Sequence[Point]) -> Iterator[str]:
    """The cautions above their points, and the hand's letter beside its last one."""
    known = [(point, axes.y(point.figure.value)) for point in points if point.figure.value is not None]
    for point, y in known:
        if signs := THIN * point.thin + CHANGED * bool(point.visit.exercise.changes):
            x = axes.x(point.visit.session.date, side)
            yield f'<text class="signs" x="{x}" y="{y - axes.radius - 2:.1f}" fill="{INK}">{signs}</text>'
    if known:
        last, y = known[-1]
        letter = {Side.LEFT: pgettext("left hand", "L"), Side.RIGHT: pgettext("right hand", "R")}.get(side, "?")
        x = axes.x(last.visit.session.date) + (24 if side == Side.RIGHT else 16)
        yield f'<text x="{x}" y="{y + 4}" font-weight="700" fill="{INK}">{escape(letter)}</text>'
