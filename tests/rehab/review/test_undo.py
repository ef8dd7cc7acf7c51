import pytest
from django.core.exceptions import ValidationError

from detection.results import Side
from rehab.review import exercises, repetitions
from rehab.review.corrected import ranges_of
from rehab.review.range_corrections import add_range
from rehab.review.ranges import RangeKind
from rehab.review.undo import undo
from tests.fixtures.corrections import correct, results


def test_undo_walks_back_through_every_kind_of_correction(recording, exercise):
    corrections = [
        lambda: correct(repetitions.split_repetition, exercise, 2, at_s=4.5),
        lambda: correct(exercises.split_exercise, exercise, at_s=2.75),
        lambda: correct(add_range, recording, kind=RangeKind.SWAP, start_s=4.5, end_s=6),
        lambda: correct(add_range, recording, kind=RangeKind.OTHER_PERSON, side=Side.LEFT, start_s=4, end_s=6),
        lambda: correct(add_range, recording, kind=RangeKind.EXCLUDE, start_s=3, end_s=4),
        lambda: correct(exercises.confirm_exercise, exercise),
        lambda: correct(exercises.change_exercise, exercise, side=Side.LEFT),
        lambda: correct(exercises.delete_exercise, exercise),
    ]
    states = []
    for correction in corrections:
        states.append((results(recording), ranges_of(recording)))
        correction()
    while states:
        correct(undo, recording)
        assert (results(recording), ranges_of(recording)) == states.pop()
    with pytest.raises(ValidationError, match="nothing to undo"):
        correct(undo, recording)


def test_the_history_keeps_both_the_correction_and_its_undoing(recording, exercise, colleague):
    correct(repetitions.delete_repetition, exercise, 1)
    correct(undo, recording, author=colleague)
    history = recording.changes.filter(author__isnull=False).values_list("action", "author__username", "undone")
    assert list(history) == [("delete_repetition", "owner", True), ("undo", "colleague", False)]
