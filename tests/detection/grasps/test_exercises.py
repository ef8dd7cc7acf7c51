from hypothesis import given, settings
from hypothesis import strategies as st

from detection.grasps.exercises import propose_exercises
from detection.grasps.measures import repetitions_of
from detection.results import Exercise, Repetition, Side


def starting_at(*starts_s, side=Side.RIGHT):
    return [Repetition(side, start_s, start_s + 1, start_s + 2, start_s + 3) for start_s in starts_s]


def test_a_rest_splits_a_recording_into_exercises():
    assert propose_exercises(starting_at(5, 10, 15, 40, 45, 50), 60) == (
        Exercise(Side.RIGHT, 5, 18),
        Exercise(Side.RIGHT, 40, 53),
    )


def test_a_patient_who_rests_after_every_repetition_does_one_exercise():
    assert propose_exercises(starting_at(5, 25, 50, 70), 80) == (Exercise(Side.RIGHT, 5, 73),)


def test_each_hand_has_its_own_exercise():
    repetitions = starting_at(10, 14) + starting_at(1, 5, side=Side.LEFT)
    assert propose_exercises(repetitions, 20) == (Exercise(Side.LEFT, 1, 8), Exercise(Side.RIGHT, 10, 17))


def test_a_partial_repetition_takes_its_exercise_to_the_ends_of_the_video():
    assert propose_exercises([Repetition(Side.LEFT, None, None, None, None)], 9) == (Exercise(Side.LEFT, 0, 9),)


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.sets(st.integers(0, 60)), st.sets(st.integers(0, 60)))
def test_every_repetition_belongs_to_exactly_one_exercise(lefts, rights):
    repetitions = starting_at(*(4 * n for n in lefts), side=Side.LEFT) + starting_at(*(4 * n for n in rights))
    owned = [each for exercise in propose_exercises(repetitions, 250) for each in repetitions_of(exercise, repetitions)]
    assert sorted(owned, key=repr) == sorted(repetitions, key=repr)
