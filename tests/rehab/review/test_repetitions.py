import pytest
from django.core.exceptions import ValidationError

from detection.results import GraspType, Outcome, Side
from rehab.review.repetitions import (
    add_repetition,
    change_repetition,
    delete_repetition,
    merge_repetitions,
    split_repetition,
)
from tests.fixtures.corrections import contacts, correct, results


def test_a_dragged_release_changes_the_times(recording, exercise):
    correct(change_repetition, exercise, 1, release_s=2.4)
    assert results(recording)[0].time_s.low == pytest.approx(1.9)


def test_a_dropped_object_is_an_attempt_but_no_repetition(recording, exercise):
    correct(change_repetition, exercise, 2, outcome=Outcome.DROPPED, grasp_type=GraspType.PRECISION)
    [result] = results(recording)
    assert (result.count.value, result.attempts, result.time_s.value) == (1, 2, 1.5)
    assert result.repetitions[1].repetition.grasp_type == "precision"


def test_split_then_merge_gives_the_repetition_back(recording, exercise):
    before = results(recording)[0].time_s
    correct(split_repetition, exercise, 2, at_s=4.5)
    assert contacts(recording) == [("right", [1.0, 3.5, 4.9])]
    correct(merge_repetitions, exercise, 2)
    assert results(recording)[0].time_s == before


def test_an_added_repetition_takes_its_place_in_time_and_widens_the_exercise(recording):
    correct(add_repetition, recording, side=Side.RIGHT, start_s=0, contact_s=0.1, release_s=0.3, end_s=0.4)
    assert contacts(recording) == [("right", [0.1, 1.0, 3.5])]
    assert results(recording)[0].start_s == 0


def test_a_repetition_of_the_other_hand_starts_an_exercise(recording):
    correct(add_repetition, recording, side=Side.LEFT, start_s=1, contact_s=2, outcome=Outcome.FAILED_GRASP)
    assert contacts(recording) == [("right", [1.0, 3.5]), ("left", [2])]


def test_deleting_every_repetition_gives_a_true_zero(recording, exercise):
    correct(delete_repetition, exercise, 1)
    correct(delete_repetition, exercise, 1)
    assert results(recording)[0].count.value == 0


@pytest.mark.parametrize(
    ("service", "number", "values", "cause"),
    [
        (change_repetition, 1, {"contact_s": 2.2}, "in order"),
        (change_repetition, 1, {"release_s": 4, "end_s": 4}, "two holds"),
        (change_repetition, 2, {"end_s": 60}, "past the end"),
        (change_repetition, 1, {"start_s": None, "contact_s": None, "end_s": None}, "at least two"),
        (delete_repetition, 0, {}, "no repetition 0"),
        (split_repetition, 1, {"at_s": 0.7}, "between the contact and the release"),
        (merge_repetitions, 2, {}, "last repetition"),
    ],
)
def test_an_impossible_correction_names_its_cause_and_changes_nothing(
    recording, exercise, service, number, values, cause
):
    before = results(recording)
    with pytest.raises(ValidationError, match=cause):
        correct(service, exercise, number, **values)
    assert results(recording) == before
