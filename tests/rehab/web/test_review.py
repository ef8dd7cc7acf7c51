from unittest.mock import Mock

from detection.models import ModelError


def test_each_repetition_links_to_its_clip(pages, session, recording):
    shown = pages.get(session.get_absolute_url()).text
    assert f"#recording={recording.pk}&amp;t=0.500,2.500" in shown
    assert f"#recording={recording.pk}&amp;t=3.000,5.800" in shown


def test_a_failure_shows_its_cause_and_can_be_tried_again(pages, submit, work, engine):
    engine.interpret = Mock(side_effect=ModelError("The model is missing."))
    session = submit()
    work()
    shown = pages.get(session.get_absolute_url()).text
    assert "The model is missing." in shown
    assert "<video" in shown

    del engine.interpret
    pages.post(f"/jobs/{session.recordings.get().jobs.get().pk}/retry/")
    work()
    shown = pages.get(session.get_absolute_url()).text
    assert "The model is missing." not in shown
    assert "Right hand" in shown
