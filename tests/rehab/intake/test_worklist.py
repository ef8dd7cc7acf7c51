import pytest
from django.utils import timezone

from rehab.analysis.models import Job, Status
from rehab.analysis.services import start_job
from rehab.intake.worklist import Pile
from rehab.recordings.models import Session
from tests.fixtures.cards import chapter


@pytest.fixture
def piles(api):
    return lambda: [pile for pile in Pile.values if api.get("/api/v1/sessions/", {"worklist": pile}).json()["count"]]


def test_a_session_goes_from_pile_to_pile(piles, submit, work):
    submit()
    assert piles() == ["processing"]
    work()
    assert piles() == ["to_review"]
    Session.objects.update(reviewed_at=timezone.now())
    assert piles() == ["to_sign"]


def test_a_failure_leaves_its_pile_when_it_is_tried_again(piles, pages, recording, work):
    Job.objects.update(status=Status.FAILED, error="The disk is full.")
    assert piles() == ["failed"]
    assert "The disk is full." in pages.get("/").text
    start_job(recording)
    assert piles() == ["processing"]
    work()
    assert piles() == ["to_review"]


@pytest.mark.parametrize("second", Status.values)
def test_the_status_filter_agrees_with_the_status_shown(api, sender, tmp_path, second):
    sender.upload(chapter(tmp_path / "a.mp4"), chapter(tmp_path / "b.mp4", 50))
    for job, status in zip(Job.objects.all(), (Status.FAILED, second), strict=True):
        Job.objects.filter(pk=job.pk).update(status=status)
    found = {each: api.get("/api/v1/sessions/", {"status": each}).json()["results"] for each in Status.values}
    [(asked, [session])] = [pair for pair in found.items() if pair[1]]
    assert session["status"] == asked


def test_an_unfinished_upload_can_be_discarded_from_the_home_page(pages, sender, video):
    upload = sender.ask(1000, filename="GH010042.MP4").json()
    assert "GH010042.MP4" in pages.get("/").text
    assert "GH010042.MP4" not in pages.post(f"/uploads/{upload['id']}/discard/", follow=True).text


@pytest.mark.parametrize("url", ["/", "/worklist/?pile=processing", "/patients/", "/api/v1/sessions/"])
def test_more_sessions_take_no_more_queries(pages, submit, other, django_assert_max_num_queries, url):
    submit()
    with django_assert_max_num_queries(100) as few:
        pages.get(url)
    submit(), submit(patient=other)
    with django_assert_max_num_queries(len(few)):
        assert pages.get(url).status_code == 200


def test_a_signed_report_is_to_be_checked_once_its_session_has_moved(pages, piles, signed, patient, other):
    assert (piles(), patient.name in pages.get("/worklist/flagged/").text) == ([], False)
    pages.post(f"/sessions/{Session.objects.first().pk}/move/", {"patient": other.pk})
    assert (piles(), patient.name in pages.get("/worklist/flagged/").text) == (["to_review"], True)
