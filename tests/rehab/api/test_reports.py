import csv
import io
from datetime import date

import pytest

from detection.results import Repetition, Side


@pytest.fixture
def report(api, patient):
    return lambda **query: api.get(f"/api/v1/patients/{patient.pk}/report/", query)


def rows(response):
    return list(csv.DictReader(io.StringIO(response.content.decode("utf-8-sig"))))


def test_json_and_csv_give_the_same_repetitions(report, session):
    [exercise] = report().json()["sessions"][0]["exercises"]
    table = rows(report(format="csv"))
    assert [row["time_s"]["value"] for row in exercise["repetitions"]] == [1.5, 2.5]
    assert [(row["patient"], row["side"], row["time_s"]) for row in table] == [
        ("Đặng Thị Hoa", "right", "1.5"),
        ("Đặng Thị Hoa", "right", "2.5"),
    ]


def test_a_missing_value_is_never_zero(report, engine, submit, work):
    engine.repetitions = (Repetition(Side.RIGHT, 0.5, 1.0, None, None),)
    submit()
    work()
    [exercise] = report().json()["sessions"][0]["exercises"]
    assert exercise["count"] == {"value": None, "reason": "no_attempts"}
    assert rows(report(format="csv"))[0]["time_s"] == ""


def test_a_name_that_looks_like_a_formula_stays_text(report, session, patient):
    patient.name = "=1+1"
    patient.save()
    assert rows(report(format="csv"))[0]["patient"] == "'=1+1"


def test_the_period_includes_both_its_ends(report, submit):
    for day in (1, 2, 3, 4):
        submit(date=date(2024, 3, day))
    sessions = report(**{"from": "2024-03-02", "to": "2024-03-03"}).json()["sessions"]
    assert [session["date"] for session in sessions] == ["2024-03-02", "2024-03-03"]


@pytest.mark.parametrize("query", [{"format": "doc"}, {"from": "03/04/24"}, {"to": "2020-01-01", "from": "2021-01-01"}])
def test_a_bad_query_names_its_field(report, query):
    response = report(**query)
    assert (response.status_code, list(response.json()["fields"])) == (400, list(query)[:1])
