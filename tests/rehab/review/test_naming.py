import pytest

from detection.results import Exercise, Side
from rehab.patients.models import PrescribedExercise
from rehab.patients.prescription import prescribe
from rehab.review.exercises import change_exercise, split_exercise
from rehab.review.services import name_proposals
from tests.fixtures.corrections import correct, exercise_at, results

TWO_EXERCISES = (Exercise(Side.RIGHT, 0.5, 2.5), Exercise(Side.RIGHT, 3, 5.8))


@pytest.fixture
def analysed(patient, submit, work):
    lines = [
        PrescribedExercise(name="ball", side="right", count=5),
        PrescribedExercise(name="cube", side="both", count=3),
    ]
    prescribe(patient=patient, lines=lines)

    def analysed():
        recording = submit().recordings.get()
        work()
        return recording

    return analysed


def names(recording):
    return [(each.name, each.prescribed) for each in results(recording)]


def test_the_prescription_names_the_proposals_in_order(analysed, engine):
    engine.exercises = TWO_EXERCISES
    assert names(analysed()) == [("ball", 5), ("cube", 3)]


def test_names_arrive_once_the_exercises_are_as_many_as_prescribed(analysed):
    recording = analysed()
    assert names(recording) == [(None, None)]
    correct(split_exercise, exercise_at(recording), at_s=2.75)
    assert names(recording) == [("ball", 5), ("cube", 3)]


def test_nothing_is_guessed_once_a_clinician_shows_that_the_order_was_another(analysed, engine):
    engine.exercises = TWO_EXERCISES
    recording = analysed()
    correct(change_exercise, exercise_at(recording), name="cube")
    name_proposals(recording.session)
    assert [name for name, _count in names(recording)] == ["cube", None]
