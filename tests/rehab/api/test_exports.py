import io

import av
import pytest

from detection.results import Repetition, Side
from tests.fixtures.visits import csv_rows


@pytest.fixture
def report(api, patient):
    return lambda **query: api.get(f"/api/v1/patients/{patient.pk}/report/", query)


def test_each_repetition_links_to_its_annotated_clip(report, api, session):
    first, second = report().json()["sessions"][0]["exercises"][0]["repetitions"]
    assert second["page_url"].startswith(f"http://testserver{session.get_absolute_url()}#")
    assert second["page_url"].endswith("&t=3.000,5.800")
    assert [row["clip_url"] for row in csv_rows(report(format="csv").content)] == [
        first["clip_url"],
        second["clip_url"],
    ]
    with av.open(io.BytesIO(api.get(first["clip_url"]).getvalue())) as clip:
        assert clip.duration / av.time_base == pytest.approx(2, abs=0.11)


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
