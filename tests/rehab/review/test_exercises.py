from unittest.mock import Mock

import pytest
from django.core.exceptions import ValidationError

from detection.results import Side
from rehab.review.draft import StaleVersionError
from rehab.review.exercises import (
    add_exercise,
    change_exercise,
    confirm_exercise,
    delete_exercise,
    merge_exercises,
    split_exercise,
)
from rehab.review.repetitions import add_repetition
from tests.fixtures.corrections import contacts, correct, exercise_at, results, version_of


def test_a_correction_carries_its_author(recording, exercise, colleague):
    correct(change_exercise, exercise, name=" Cube ", prescribed=5, author=colleague)
    [result] = results(recording)
    assert (result.name, result.prescribed, result.standing) == ("cube", 5, "corrected")
    assert recording.changes.last().author == colleague


def test_a_stale_correction_is_refused_and_says_who_was_first(recording, exercise, colleague):
    seen = version_of(recording)
    correct(change_exercise, exercise, name="cube", author=colleague)
    with pytest.raises(StaleVersionError, match="colleague"):
        correct(change_exercise, exercise, name="bottle", version=seen)
    assert results(recording)[0].name == "cube"


def test_saying_the_same_again_is_no_change(recording, exercise):
    seen = version_of(recording)
    correct(change_exercise, exercise, name="ball")
    assert (version_of(recording), results(recording)[0].standing) == (seen, "proposed")


def test_a_confirmed_exercise_stays_confirmed_through_a_correction(recording, exercise):
    correct(confirm_exercise, exercise)
    correct(change_exercise, exercise, prescribed=3)
    assert results(recording)[0].reviewed


def test_a_range_loses_and_gains_the_repetitions_at_its_edge(recording, exercise):
    correct(change_exercise, exercise, end_s=2.8)
    assert contacts(recording) == [("right", [1.0])]
    correct(change_exercise, exercise, end_s=6)
    assert contacts(recording) == [("right", [1.0, 3.5])]


def test_the_tracks_follow_a_change_of_hand(recording, exercise):
    correct(change_exercise, exercise, side=Side.LEFT)
    [result] = results(recording)
    assert (result.side, result.count.value) == ("left", 2)
    assert result.coverage.value > 0.95


def test_split_then_merge_gives_the_exercise_back(recording, exercise):
    correct(split_exercise, exercise, at_s=2.75)
    assert contacts(recording) == [("right", [1.0]), ("right", [3.5])]
    correct(merge_exercises, exercise)
    assert contacts(recording) == [("right", [1.0, 3.5])]


def test_an_added_exercise_starts_with_what_the_run_found(recording, exercise):
    correct(delete_exercise, exercise)
    assert results(recording) == []
    correct(add_exercise, recording, side=Side.RIGHT, start_s=3, end_s=6, name="Peg board")
    assert contacts(recording) == [("right", [3.5])]


def test_unable_is_recorded_with_no_movement_and_is_not_zero(recording):
    correct(add_exercise, recording, side=Side.LEFT, start_s=0, end_s=6, name="ball", unable=True)
    assert (results(recording)[0].count.value, results(recording)[0].count.reason) == (None, "unable")


@pytest.mark.parametrize(
    ("start_s", "end_s", "cause"),
    [(1, 2, "already has an exercise"), (3, 2, "after the start"), (5.9, 7, "past the end")],
)
def test_an_exercise_in_an_impossible_place_is_refused(recording, start_s, end_s, cause):
    with pytest.raises(ValidationError, match=cause):
        correct(add_exercise, recording, side=Side.RIGHT, start_s=start_s, end_s=end_s)


def test_a_video_whose_analysis_failed_is_marked_by_hand(submit, work, engine):
    engine.interpret = Mock(side_effect=RuntimeError)
    recording = submit().recordings.get()
    work()
    correct(add_repetition, recording, side=Side.LEFT, start_s=1, contact_s=2, release_s=3.5, end_s=4)
    correct(change_exercise, exercise_at(recording), name="cube")
    [result] = results(recording)
    assert (result.count.value, result.time_s.value, result.machine) == (1, 2.5, None)
    assert result.coverage.reason == "not_analysed"


def test_work_given_to_the_wrong_hand_joins_the_exercise_around_it(recording):
    correct(add_repetition, recording, side=Side.LEFT, start_s=2.5, contact_s=2.6, release_s=2.9)
    correct(change_exercise, exercise_at(recording, 1), side=Side.RIGHT)
    assert contacts(recording) == [("right", [1.0, 2.6, 3.5])]


def test_a_change_of_hand_never_counts_one_hold_twice(recording):
    correct(add_repetition, recording, side=Side.LEFT, start_s=0.6, contact_s=1.1, release_s=2.1)
    with pytest.raises(ValidationError, match="at the same time"):
        correct(change_exercise, exercise_at(recording, 1), side=Side.RIGHT)
