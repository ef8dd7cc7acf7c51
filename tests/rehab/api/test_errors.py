import pytest
from rest_framework.exceptions import ValidationError

from rehab.api.errors import answer_error


def test_bad_input_names_each_field(api):
    answer = api.post("/api/v1/patients/", {"name": "Ann"}).json()
    assert answer == {
        "detail": "record_number: This field is required.",
        "fields": {"record_number": ["This field is required."]},
    }


def test_a_field_within_a_list_is_named_by_its_place():
    error = ValidationError({"repetitions": [{}, {"end_s": ["Too late."]}], "non_field_errors": ["They overlap."]})
    assert answer_error(error, {}).data == {
        "detail": "repetitions.1.end_s: Too late. They overlap.",
        "fields": {"repetitions.1.end_s": ["Too late."], "non_field_errors": ["They overlap."]},
    }


@pytest.mark.parametrize(
    ("method", "address", "body", "status"),
    [
        ("get", "nowhere/", "", 404),
        ("get", "patients/not-an-id/", "", 404),
        ("get", "patients/?page=9", "", 404),
        ("put", "changes/", "", 405),
        ("post", "patients/", "{", 400),
        ("post", "patients/", "[]", 400),
        pytest.param("post", "patients/", "[" * 100_000, 400, id="nested without end"),
        pytest.param("post", "patients/", " " * 10_000_000, 400, id="too large"),
    ],
)
def test_every_error_has_a_sentence(api, method, address, body, status):
    response = api.generic(method, f"/api/v1/{address}", body, "application/json")
    assert response.status_code == status
    assert response.json()["detail"].endswith((".", ")"))


def test_a_write_that_lacks_its_last_slash_is_not_turned_into_a_read(api):
    response = api.post("/api/v1/patients")
    assert (response.status_code, response.url) == (308, "/api/v1/patients/")


def test_a_fault_of_the_server_gives_nothing_away(api, monkeypatch):
    monkeypatch.setattr("rehab.api.changes.changes_after", lambda *args: {}["a secret"])
    api.raise_request_exception = False
    response = api.get("/api/v1/changes/")
    assert (response.status_code, list(response.json())) == (500, ["detail"])
    assert "secret" not in response.text
