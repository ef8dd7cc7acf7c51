"""Corrections to one repetition, known by its number in its exercise (from 1) at the `version` that the writer saw."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import Any
from uuid import UUID

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from detection.results import Side
from rehab.clinics.models import Member
from rehab.recordings.models import Recording
from rehab.review.content import Attempt, Content, extent_s, known_times_s, moment_s
from rehab.review.draft import Draft, changing
from rehab.review.exercises import rearranging
from rehab.review.models import Action, Exercise

SAME_EXERCISE_S = 20  # a repetition marked this near an exercise belongs to it: a longer pause is a rest

# How much of the hold on each side of a split becomes return or reach. It is a first guess, to be dragged into place.
SPLIT_MOVEMENT_SHARE = 0.4


def add_repetition(recording: Recording, *, author: Member, version: int, side: Side, **values: Any) -> None:
    """Adds a repetition to the hand's exercise at that time, or starts one. It takes the values of a change."""
    repetition = replace(Attempt(side, None, None, None, None, checked=True), **values)
    with rearranging(recording, Action.ADD_REPETITION, author=author, version=version) as draft:
        _check_times(draft, repetition)
        pk = _nearest_exercise(draft, repetition) or draft.add(draft.blank(side, *extent_s(repetition)))
        _store(draft, pk, [*draft.get(pk).repetitions, repetition])


def change_repetition(exercise: Exercise, number: int, *, author: Member, version: int, **values: Any) -> None:
    """Sets any of its four times, `outcome` and `grasp_type`. With none, it records that a clinician has checked it."""
    action = Action.CHANGE_REPETITION if values else Action.CHECK_REPETITION
    with _editing(exercise, number, action, author, version) as repetitions:
        repetitions[number - 1] = replace(repetitions[number - 1], **values, checked=True)


def delete_repetition(exercise: Exercise, number: int, *, author: Member, version: int) -> None:
    """Deletes a repetition. The later ones move up a number."""
    with _editing(exercise, number, Action.DELETE_REPETITION, author, version) as repetitions:
        del repetitions[number - 1]


def split_repetition(exercise: Exercise, number: int, *, author: Member, version: int, at_s: float) -> None:
    """Makes two of it: the first comes to rest at `at_s`, where the second sets off."""
    with _editing(exercise, number, Action.SPLIT_REPETITION, author, version) as repetitions:
        whole = repetitions[number - 1]
        contact_s, release_s = whole.contact_s or 0, whole.release_s or exercise.recording.duration_s or 0
        if not contact_s < at_s < release_s:
            raise ValidationError(_("Choose a moment between the contact and the release."))
        repetitions[number - 1 : number] = [
            replace(whole, release_s=at_s - SPLIT_MOVEMENT_SHARE * (at_s - contact_s), end_s=at_s, checked=True),
            replace(whole, start_s=at_s, contact_s=at_s + SPLIT_MOVEMENT_SHARE * (release_s - at_s), checked=True),
        ]


def merge_repetitions(exercise: Exercise, number: int, *, author: Member, version: int) -> None:
    """Joins it to the next: one hold from this contact to that release, with the outcome of the later one."""
    with _editing(exercise, number, Action.MERGE_REPETITIONS, author, version) as repetitions:
        if number == len(repetitions):
            raise ValidationError(_("This is the last repetition of its exercise."))
        first, second = repetitions[number - 1 : number + 1]
        merged = replace(first, release_s=second.release_s, end_s=second.end_s, outcome=second.outcome, checked=True)
        repetitions[number - 1 : number + 1] = [merged]


@contextmanager
def _editing(exercise: Exercise, number: int, action: Action, author: Member, version: int) -> Iterator[list[Attempt]]:
    with changing(exercise.recording, action, author=author, version=version) as draft:
        repetitions = list(draft.get(exercise.pk).repetitions)
        if not 1 <= number <= len(repetitions):
            raise ValidationError(_("This exercise has no repetition %d.") % number)
        yield repetitions
        _store(draft, exercise.pk, repetitions)


def _store(draft: Draft, pk: UUID, repetitions: list[Attempt]) -> None:
    """Checks those whose times are new, and widens the exercise to them as far as its neighbours allow."""
    content = draft.get(pk)
    others = [other for key, other in draft.live().items() if key != pk and other.side == content.side]
    earliest_s = max((other.end_s for other in others if other.start_s < content.start_s), default=0)
    latest_s = min((other.start_s for other in others if other.start_s >= content.start_s), default=float("inf"))
    known = {tuple(known_times_s(each)) for each in content.repetitions}

    for new in (each for each in repetitions if tuple(known_times_s(each)) not in known):
        _check_times(draft, new)
        if not earliest_s <= moment_s(new) <= latest_s:
            raise ValidationError(_("This lies in another exercise of the same hand."))
        first_s, last_s = extent_s(new)
        content = content.covering(max(first_s, earliest_s), min(last_s, latest_s))
    draft.correct(pk, content.holding(repetitions))


def _check_times(draft: Draft, repetition: Attempt) -> None:
    times_s = known_times_s(repetition)
    if len(times_s) < 2:
        raise ValidationError(_("A repetition needs at least two of its four times."))
    if times_s != sorted(times_s):
        raise ValidationError(_("The times must be in order: start, contact, release, end."))
    draft.check_within_video(times_s[0], times_s[-1])


def _nearest_exercise(draft: Draft, repetition: Attempt) -> UUID | None:
    def distance_s(content: Content) -> float:
        return max(content.start_s - moment_s(repetition), moment_s(repetition) - content.end_s)

    distances_s = {pk: distance_s(each) for pk, each in draft.live().items() if each.side == repetition.side}
    near = {pk: away_s for pk, away_s in distances_s.items() if away_s <= SAME_EXERCISE_S}
    return min(near, key=near.__getitem__, default=None)
