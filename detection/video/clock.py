"""Inside this package times are whole ticks, so that pieces add up with no rounding."""

from fractions import Fraction

TICKS_PER_S = 90_000  # MPEG's clock: exact for 25, 29.97, 30, 50, 59.94 and 60 frames a second
TICK = Fraction(1, TICKS_PER_S)


def ticks(time_s: float | Fraction) -> int:
    return round(time_s * TICKS_PER_S)


def seconds(tick: int) -> float:
    return tick / TICKS_PER_S
