from dataclasses import replace

import pytest

from detection.results import Exercise, Side
from rehab.analysis.services import start_job
from rehab.recordings.timeline import Timeline
from rehab.review.content import Content
from rehab.review.results import results_of
from rehab.review.services import StaleRevisionError, revise


@pytest.fixture
def exercise(recording):
    return recording.exercises.get()


@pytest.fixture
def content(exercise):
    return Content.read(exercise.revisions.get(), Timeline(exercise.recording))


def results(session):
    return results_of([session])[session.pk]


def test_a_run_proposes_its_exercises_with_their_measures(session):
    [result] = results(session)
    assert (result.name, result.side, result.reviewed, result.model) == ("ball", "right", False, "scripted 1")
    assert (result.count.value, result.time_s.value) == (2, 2.0)


def test_a_correction_is_measured_at_once(session, exercise, content, colleague):
    revise(exercise, replace(content, repetitions=content.repetitions[:1]), author=colleague, base=0)
    [result] = results(session)
    assert (result.count.value, result.time_s.value, result.reviewed, result.revision) == (1, 1.5, True, 1)


def test_a_stale_correction_is_refused(session, exercise, content, owner, colleague):
    revise(exercise, replace(content, name="cube"), author=owner, base=0)
    with pytest.raises(StaleRevisionError):
        revise(exercise, replace(content, name="bottle"), author=colleague, base=0)
    assert results(session)[0].name == "cube"


def test_a_new_run_replaces_what_nobody_has_touched(session, recording, engine, work):
    engine.repetitions = engine.repetitions[:1]
    start_job(recording)
    work()
    assert [result.count.value for result in results(session)] == [1]


def test_corrections_survive_a_new_run(session, exercise, content, owner, engine, work):
    revise(exercise, replace(content, name="cube"), author=owner, base=0)
    engine.exercises += (Exercise(Side.LEFT, 1, 3),)
    start_job(exercise.recording)
    work()
    assert [(result.side, result.name) for result in results(session)] == [("right", "cube"), ("left", "ball")]


def test_marks_stay_on_their_frames_when_an_earlier_chapter_arrives(session, recording):
    recording.files.update(offset_s=100)
    assert [row.repetition.contact_s for row in results(session)[0].repetitions] == [101.0, 103.5]
