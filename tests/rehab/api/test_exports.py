import pytest

from detection.results import Repetition, Side
from tests.fixtures.visits import csv_rows


@pytest.fixture
def report(api, patient):
    return lambda **query: api.get(f"/api/v1/patients/{patient.pk}/report/", query)


def test_each_repetition_links_to_its_clip(report, session, recording):
    links = [row["clip_url"] for row in report().json()["sessions"][0]["exercises"][0]["repetitions"]]
    page = f"http://testserver{session.get_absolute_url()}#recording={recording.pk}"
    assert links == [f"{page}&t=0.500,2.500", f"{page}&t=3.000,5.800"]
    assert [row["clip_url"] for row in csv_rows(report(format="csv").content)] == links


def test_a_missing_value_is_never_zero(report, engine, submit, work):
    engine.repetitions = (Repetition(Side.RIGHT, 0.5, 1.0, None, None),)
    submit()
    work()
    [exercise] = report().json()["sessions"][0]["exercises"]
    assert exercise["count"] == {"value": None, "reason": "no_attempts"}
    assert csv_rows(report(format="csv").content)[0]["time_s"] == ""


def test_the_period_narrows_the_report(report, visit):
    for day in (1, 2, 3):
        visit(day)
    sessions = report(**{"from": "2024-03-02", "to": "2024-03-02"}).json()["sessions"]
    assert [session["date"] for session in sessions] == ["2024-03-02"]


@pytest.mark.parametrize("name", ["json", "csv", "xlsx", "pdf", "fhir"])
def test_a_session_that_is_still_waiting_can_be_reported(report, submit, patient, name):
    submit()
    response = report(format=name)
    assert response.status_code == 200
    assert f'filename="draft-{patient.pk}.' in response["Content-Disposition"]


@pytest.mark.parametrize("query", [{"format": "doc"}, {"from": "03/04/24"}, {"to": "2020-01-01", "from": "2021-01-01"}])
def test_a_bad_query_names_its_field(report, query):
    response = report(**query)
    assert (response.status_code, list(response.json()["fields"])) == (400, list(query)[:1])
