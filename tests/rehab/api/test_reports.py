import pytest

from rehab.recordings.services import update_session
from rehab.reports.report import sha256_of
from tests.fixtures.people import api_as

REPORTS = "/api/v1/reports/"
MARCH = {"first_day": "2024-03-01", "last_day": "2024-03-31"}


def test_a_report_is_drafted_signed_amended_and_withdrawn(api, visit, patient):
    visit()
    draft = api.post(REPORTS, {"patient": patient.pk, **MARCH}, format="json").json()
    url = f"{REPORTS}{draft['id']}/"
    assert "Write the interpretation." in api.post(f"{url}sign/").json()["detail"]

    api.patch(url, {"interpretation": "Steadier.", "seen_at": draft["changed_at"]}, format="json")
    signed = api.post(f"{url}sign/", {"digest": sha256_of(api.get(draft["export_url"]).content)}).json()
    assert (signed["status"], signed["sha256"]) == ("signed", sha256_of(api.get(draft["export_url"]).content))

    second = f"{REPORTS}{api.post(f'{url}amend/', {'reason': 'A typing error.'}).json()['id']}/"
    api.post(f"{second}sign/")
    api.post(f"{second}withdraw/", {"reason": "Wrong patient."})
    listed = api.get(REPORTS, {"series": draft["id"]}).json()["results"]
    assert [(each["version"], each["status"]) for each in listed] == [(2, "withdrawn"), (1, "amended")]


def test_what_a_signed_report_does_not_allow_is_a_conflict(api, signed):
    url = f"{REPORTS}{signed.pk}/"
    answers = api.patch(url, {"interpretation": "Other."}), api.delete(url), api.post(f"{url}sign/")
    assert [answer.status_code for answer in answers] == [409, 409, 409]


def test_a_stale_digest_is_a_conflict(api, draft):
    assert api.post(f"{REPORTS}{draft.pk}/sign/", {"digest": "0" * 64}).status_code == 409


def test_flagged_reports_can_be_listed(api, signed, patient):
    def flags(wanted):
        return [each["flags"] for each in api.get(REPORTS, {"flagged": wanted}).json()["results"]]

    assert (flags(True), flags(False)) == ([], [[]])
    session = update_session(session=patient.sessions.get(), splint=True)
    assert (flags(True), flags(False)) == (
        [[{"session": str(session.pk), "date": "2024-03-04", "cause": "corrected"}]],
        [],
    )


@pytest.mark.parametrize(("who", "status"), [("viewer", 403), ("outsider", 404)])
def test_only_the_clinics_clinicians_write_reports(request, patient, who, status):
    assert api_as(request.getfixturevalue(who)).post(REPORTS, {"patient": patient.pk, **MARCH}).status_code == status


def test_a_period_runs_forward(api, patient):
    response = api.post(REPORTS, {"patient": patient.pk, "first_day": "2024-03-02", "last_day": "2024-03-01"})
    assert list(response.json()["fields"]) == ["last_day"]
