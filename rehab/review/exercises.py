"""Corrections to an exercise as a whole. Each raises StaleVersionError unless `version` is the recording's latest."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils.translation import gettext as _

from detection.results import Side
from rehab.clinics.models import Member
from rehab.patients.prescription import exercise_name
from rehab.recordings.models import Recording
from rehab.review.content import Attempt, Content, attempts_in, moment_s, overlap
from rehab.review.draft import Draft, changing
from rehab.review.models import Action, Exercise, Standing
from rehab.review.naming import name_proposals
from rehab.review.proposals import proposed_repetitions
from rehab.review.ranges import OPPOSITE, Range, RangeKind
from rehab.review.relabel import absorb, joined


@contextmanager
def rearranging(recording: Recording, action: Action, *, author: Member, version: int) -> Iterator[Draft]:
    """A change after which the exercises may at last be as many as the prescription has."""
    with transaction.atomic():
        with changing(recording, action, author=author, version=version) as draft:
            yield draft
        name_proposals(recording.session, unnamed_only=True)


def add_exercise(
    recording: Recording, *, author: Member, version: int, side: Side, start_s: float, end_s: float, **details: Any
) -> None:
    """Adds an exercise, with the repetitions that the run found there. Optional: `name`, `prescribed`, `unable`."""
    with rearranging(recording, Action.ADD_EXERCISE, author=author, version=version) as draft:
        content = _with_details(draft.blank(side, start_s, end_s), details)
        _check_place(draft, content)
        draft.add(content.holding([] if content.unable else _found(draft, content)))


def change_exercise(exercise: Exercise, *, author: Member, version: int, **values: Any) -> None:
    """Sets any of `name`, `side`, `start_s`, `end_s`, `prescribed` and `unable`."""
    with changing(exercise.recording, Action.CHANGE_EXERCISE, author=author, version=version) as draft:
        before = draft.get(exercise.pk)
        side = values.pop("side", before.side)
        content = _with_details(before, values)
        if content.span != before.span:
            _check_place(draft, content, apart_from=exercise.pk)
            kept = [each for each in before.repetitions if content.start_s <= moment_s(each) <= content.end_s]
            gained = [each for each in _found(draft, content) if not before.start_s <= moment_s(each) <= before.end_s]
            content = content.holding(kept + gained)
        if content != before or side != before.side:
            draft.correct(exercise.pk, content)
        if side != before.side:
            _give_to_hand(draft, exercise.pk, side)


def _give_to_hand(draft: Draft, pk: UUID, side: Side) -> None:
    """It joins that hand's exercise, if it lies in one."""
    content = draft.get(pk)
    moved = content.on_side(side)
    # Where the run gave this work to the wrong hand, its tracks must follow, or the idle hand would be measured.
    if side == OPPOSITE.get(content.side) and _found(draft, content) and not _found(draft, moved):
        draft.ranges.append(Range(RangeKind.SWAP, content.start_s, content.end_s))
    draft.exercises[pk] = replace(content, deleted=True)
    absorb(draft.exercises, pk, moved)


def confirm_exercise(exercise: Exercise, *, author: Member, version: int) -> None:
    """Records that a clinician stands behind the exercise and all its repetitions."""
    with changing(exercise.recording, Action.CONFIRM, author=author, version=version) as draft:
        draft.exercises[exercise.pk] = replace(draft.get(exercise.pk), standing=Standing.CONFIRMED)


def delete_exercise(exercise: Exercise, *, author: Member, version: int) -> None:
    """Deletes the exercise and its repetitions. A new analysis does not bring it back."""
    with rearranging(exercise.recording, Action.DELETE_EXERCISE, author=author, version=version) as draft:
        draft.correct(exercise.pk, replace(draft.get(exercise.pk), deleted=True))


def split_exercise(exercise: Exercise, *, author: Member, version: int, at_s: float) -> None:
    """Makes two exercises of it. The later one has no name yet."""
    with rearranging(exercise.recording, Action.SPLIT_EXERCISE, author=author, version=version) as draft:
        content = draft.get(exercise.pk)
        if not content.start_s < at_s < content.end_s:
            raise ValidationError(_("Choose a moment inside the exercise."))
        earlier = [each for each in content.repetitions if moment_s(each) < at_s]
        draft.correct(exercise.pk, replace(content, end_s=at_s).holding(earlier))
        later = replace(content, start_s=at_s, name="", prescribed=None, standing=Standing.CORRECTED)
        draft.add(later.holding(content.repetitions[len(earlier) :]))


def merge_exercises(exercise: Exercise, *, author: Member, version: int) -> None:
    """Joins it to the same hand's next exercise."""
    with rearranging(exercise.recording, Action.MERGE_EXERCISES, author=author, version=version) as draft:
        content = draft.get(exercise.pk)
        for pk, later in draft.live().items():
            if later.side == content.side and later.start_s > content.start_s:
                draft.correct(exercise.pk, joined(content, later))
                draft.correct(pk, replace(later, deleted=True))
                return
        raise ValidationError(_("This hand has no later exercise."))


def settle_proposal(exercise: Exercise, *, author: Member, version: int, accept: bool) -> None:
    """Takes the current run's repetitions in place of the clinician's, or keeps these and measures them on that run."""
    action = Action.ACCEPT_PROPOSAL if accept else Action.DECLINE_PROPOSAL
    with changing(exercise.recording, action, author=author, version=version) as draft:
        if not draft.run:
            raise ValidationError(_("This recording has not been analysed."))
        content = replace(draft.get(exercise.pk), run_id=draft.run.pk)
        if accept:
            content = replace(content.holding(_found(draft, content)), standing=Standing.CORRECTED)
        draft.exercises[exercise.pk] = content


def _with_details(content: Content, values: dict[str, Any]) -> Content:
    content = replace(content, **values)
    return replace(content, name=exercise_name(content.name))


def _found(draft: Draft, content: Content) -> list[Attempt]:
    """What the current run proposes for this hand and range."""
    return attempts_in(content.span, proposed_repetitions(draft.run, draft.ranges))


def _check_place(draft: Draft, content: Content, apart_from: UUID | None = None) -> None:
    draft.check_within_video(content.start_s, content.end_s)
    if any(overlap(content.span, other.span) for pk, other in draft.live().items() if pk != apart_from):
        raise ValidationError(_("This hand already has an exercise there. Merge the two, or shorten the other first."))
