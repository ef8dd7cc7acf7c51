"""What swapping sides, or disowning a hand, does to the exercises under the range."""

from dataclasses import replace
from uuid import UUID, uuid4

from rehab.review.content import Content, extent_s, moment_s, overlap
from rehab.review.models import Standing
from rehab.review.ranges import OPPOSITE, Range, RangeKind

type Exercises = dict[UUID, Content]


def apply_range(exercises: Exercises, over: Range) -> None:
    """Changes `exercises` in place. An exclusion changes none: it only keeps repetitions from being measured."""
    if over.kind == RangeKind.SWAP:
        taken = [item for side in OPPOSITE for item in _take_out(exercises, replace(over, side=side))]
        for pk, content in taken:
            absorb(exercises, pk, content.on_side(OPPOSITE[content.side]))
    elif over.kind == RangeKind.OTHER_PERSON:
        _take_out(exercises, over)


def absorb(exercises: Exercises, pk: UUID, content: Content) -> None:
    """Adds an exercise. One hand does one thing at a time, so it joins any that it overlaps."""
    for other_pk, other in list(exercises.items()):
        if not other.deleted and overlap(other.span, content.span):
            exercises[other_pk] = replace(other, deleted=True)
            pk, content = other_pk, joined(other, content)
    exercises[pk] = content


def joined(one: Content, other: Content) -> Content:
    """It is confirmed only if both were, and a proposal only if both were."""
    whole = one.covering(other.start_s, other.end_s).holding(one.repetitions + other.repetitions)
    return replace(
        whole,
        name=one.name or other.name,
        prescribed=other.prescribed if one.prescribed is None else one.prescribed,
        unable=one.unable and other.unable,
        standing=one.standing if one.standing == other.standing else Standing.CORRECTED,
    )


def _take_out(exercises: Exercises, over: Range) -> list[tuple[UUID, Content]]:
    """Removes what the hand `over.side` does in the range, and returns it as exercises."""
    taken = []
    for pk, content in exercises.items():
        if content.deleted or content.side != over.side:
            continue
        inside = [each for each in content.repetitions if over.holds(moment_s(each))]
        outside = [each for each in content.repetitions if not over.holds(moment_s(each))]
        if inside and outside:
            exercises[pk] = content.holding(outside)
            part = replace(content, start_s=extent_s(inside[0])[0], end_s=extent_s(inside[-1])[1], prescribed=None)
            taken.append((uuid4(), part.holding(inside)))
        elif inside or (over.holds(content.start_s) and over.holds(content.end_s)):
            exercises[pk] = replace(content, deleted=True)
            taken.append((pk, content))
    return taken
