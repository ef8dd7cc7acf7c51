from django.db import connection
from django.test.utils import CaptureQueriesContext

from rehab.patients.models import Goal
from rehab.recordings.services import update_session
from rehab.reports import signing
from tests.fixtures.visits import MARCH


def test_more_sessions_and_reports_take_no_more_queries(pages, patient, signed, visit, owner):
    def queries():
        with CaptureQueriesContext(connection) as captured:
            for url in (patient.get_absolute_url(), "/reports/", "/api/v1/reports/"):
                assert pages.get(url).status_code == 200
        return len(captured)

    queries()  # The first request also notes the sign-in.
    few = queries()
    visit(5, left=[0.8], name="cube")
    signing.sign(signing.start_report(patient=patient, member=owner, interpretation="More.", **MARCH), member=owner)
    assert queries() == few


def test_each_exercise_has_its_own_charts(pages, patient, visit):
    visit(4, right=[1.1])
    visit(5, right=[1.7], name="cube")
    shown = pages.get(patient.get_absolute_url(), {"exercise": "cube"}).text
    assert ("Right hand: 1.7 s" in shown, "Right hand: 1.1 s" in shown) == (True, False)


def test_goals_and_a_score_typed_with_a_decimal_comma_stand_beside_the_charts(pages, patient):
    Goal.objects.create(patient=patient, text="Hold a <cup>")
    score = {"instrument": "grip_strength", "date": "2024-03-04", "side": "right", "value": "12,5"}
    pages.post(f"/patients/{patient.pk}/scores/", score)
    shown = pages.get(patient.get_absolute_url()).text
    assert all(words in shown for words in ("Hold a &lt;cup&gt;", "Grip strength (right hand)", "12.5 kg"))


def test_a_refused_score_says_why_and_keeps_what_was_typed(pages, patient):
    score = {"instrument": "arat", "date": "2024-03-04", "side": "right", "value": "75"}
    shown = pages.post(f"/patients/{patient.pk}/scores/", score).text
    assert ("This test runs from 0 to 57." in shown, 'value="75"' in shown) == (True, True)


def test_a_backward_period_is_explained(pages, patient, visit):
    visit()
    shown = pages.get(patient.get_absolute_url(), {"first_day": "2024-03-09", "last_day": "2024-03-01"}).text
    assert "The period ends before it starts." in shown


def test_a_flagged_report_is_announced(pages, patient, signed):
    update_session(session=patient.sessions.get(), splint=True)
    assert "has changed since" in pages.get(patient.get_absolute_url()).text
    assert "The session of 4 Mar 2024 was corrected after signing." in pages.get(signed.get_absolute_url()).text
