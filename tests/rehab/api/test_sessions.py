import pytest

from rehab.recordings.models import Session
from tests.fixtures.people import api_as


@pytest.fixture
def upload(api, patient, video):
    def upload(client=api, **fields):
        with video.open("rb") as file:
            return client.post("/api/v1/sessions/", {"patient": patient.pk, "video": file, **fields})

    return upload


def originals(settings):
    return list(settings.MEDIA_ROOT.glob("originals/*"))


def test_an_upload_is_queued_and_then_plays(upload, api, work):
    queued = upload(date="2024-03-01", exercise="cube").json()
    assert (queued["status"], queued["date"], queued["playback_url"]) == ("queued", "2024-03-01", None)
    work()
    done = api.get(f"/api/v1/sessions/{queued['id']}/").json()
    assert (done["status"], done["error"]) == ("done", None)
    assert api.get(done["playback_url"])["Content-Type"] == "video/mp4"


def test_a_repeated_upload_gives_the_same_session(upload, settings):
    first, second = upload(), upload()
    assert (first.status_code, second.status_code) == (201, 200)
    assert first.json()["id"] == second.json()["id"]
    assert len(originals(settings)) == 1


def test_a_file_that_is_no_video_is_refused_with_the_cause(upload, video):
    video.write_text("Notes of the visit")
    response = upload()
    assert response.status_code == 400
    assert "not a video" in response.json()["fields"]["video"][0]


@pytest.mark.parametrize("fields", [{"date": "2999-01-01"}, {"exercise": "juggling"}, {"patient": "7"}])
def test_a_refused_upload_names_the_field_and_leaves_nothing(upload, fields, settings):
    assert list(upload(**fields).json()["fields"]) == list(fields)
    assert (Session.objects.count(), originals(settings)) == (0, [])


def test_nobody_uploads_to_another_clinics_patient(upload, outsider):
    assert upload(api_as(outsider)).status_code == 404
