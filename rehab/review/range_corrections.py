"""Adding and removing a range: sides swapped, a hand that is someone else's, or time left out of everything."""

from dataclasses import replace
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from detection.results import Side
from rehab.clinics.models import Member
from rehab.recordings.models import Recording
from rehab.review.content import extent_s, moment_s
from rehab.review.draft import Draft
from rehab.review.exercises import rearranging
from rehab.review.models import Action
from rehab.review.proposals import proposals
from rehab.review.ranges import Range, RangeKind
from rehab.review.relabel import absorb, apply_range


def add_range(
    recording: Recording,
    *,
    author: Member,
    version: int,
    kind: RangeKind,
    start_s: float,
    end_s: float,
    side: Side | None = None,
) -> None:
    """Swaps left and right, marks the hand on `side` as someone else's, or excludes everything, over a range."""
    if (kind == RangeKind.OTHER_PERSON) != (side is not None):
        raise ValidationError({"side": _("Give a side for someone else's hand, and for nothing else.")})
    with rearranging(recording, Action(kind.value), author=author, version=version) as draft:
        draft.check_within_video(start_s, end_s)
        draft.ranges.append(Range(kind, start_s, end_s, side))
        apply_range(draft.exercises, draft.ranges[-1])


def remove_range(recording: Recording, number: int, *, author: Member, version: int) -> None:
    """Takes back a range. `number` counts the recording's ranges from 1."""
    with rearranging(recording, Action.REMOVE_RANGE, author=author, version=version) as draft:
        if not 1 <= number <= len(draft.ranges):
            raise ValidationError(_("This recording has no such range."))
        removed = draft.ranges.pop(number - 1)
        if any(_builds_on(each, removed) for each in draft.ranges[number - 1 :]):
            raise ValidationError(_("A later correction of the hands overlaps this one. Remove that one first."))
        if removed.kind == RangeKind.SWAP:
            apply_range(draft.exercises, removed)
        elif removed.kind == RangeKind.OTHER_PERSON:
            _propose_again(draft, removed)


def _builds_on(later: Range, earlier: Range) -> bool:
    """Swaps can be taken back in any order, but "the left hand" means another hand after one."""
    both = {later.kind, earlier.kind} == {RangeKind.SWAP, RangeKind.OTHER_PERSON}
    return both and later.start_s < earlier.end_s and earlier.start_s < later.end_s


def _propose_again(draft: Draft, over: Range) -> None:
    """Brings back the run's repetitions of a hand that is the patient's after all."""
    held = [
        extent_s(each) for content in draft.live().values() if content.side == over.side for each in content.repetitions
    ]
    for content in proposals(draft.run, draft.analysis, draft.ranges) if draft.run and draft.analysis else ():
        back = [
            each
            for each in content.repetitions
            if each.side == over.side
            and over.holds(moment_s(each))
            and not any(first_s <= moment_s(each) <= last_s for first_s, last_s in held)
        ]
        if back:
            part = replace(content, start_s=extent_s(back[0])[0], end_s=extent_s(back[-1])[1])
            absorb(draft.exercises, uuid4(), part.holding(back))
