from django.utils import timezone

from rehab.patients.consent import consenting
from rehab.patients.models import Patient, Purpose


def agreed():
    return [purpose for purpose in Purpose if consenting(Patient.objects.all(), purpose)]


def test_consent_is_off_until_given_and_for_one_purpose_only(api, patient):
    assert agreed() == []
    given = api.post(f"/api/v1/patients/{patient.pk}/consents/", {"purpose": "research"}).json()
    assert (agreed(), given["given_on"]) == (["research"], str(timezone.localdate()))


def test_a_revoked_consent_keeps_its_dates_and_can_be_given_again(api, patient):
    url = f"/api/v1/patients/{patient.pk}/consents/"
    given = api.post(url, {"purpose": "training", "given_on": "2024-03-01"}).json()
    assert api.post(f"/api/v1/consents/{given['id']}/revoke/", {"revoked_on": "2024-02-01"}).status_code == 400
    api.post(f"/api/v1/consents/{given['id']}/revoke/", {"revoked_on": "2024-04-01"})
    assert agreed() == []
    api.post(url, {"purpose": "training"})
    api.post(url, {"purpose": "training"})
    assert [each["revoked_on"] for each in api.get(url).json()["results"]] == ["2024-04-01", None]


def test_a_prescription_is_replaced_whole_and_keeps_its_order(api, patient):
    url = f"/api/v1/patients/{patient.pk}/prescription/"
    lines = [{"name": "Peg board", "side": "left", "count": 3}, {"name": "ball", "side": "both", "count": 5}]
    api.put(url, {"exercises": lines[::-1]}, format="json")
    api.put(url, {"exercises": lines}, format="json")
    assert api.put(url, {"exercises": [lines[0] | {"count": 0}]}, format="json").status_code == 400
    assert api.get(url).json() == {"exercises": lines}


def test_a_goal_is_set_met_and_deleted(api, patient):
    url = f"/api/v1/patients/{patient.pk}/goals/"
    goal = api.post(url, {"text": "Hold chopsticks", "due_on": "2999-01-01"}).json()
    api.patch(f"/api/v1/goals/{goal['id']}/", {"met_on": "2024-03-01"})
    assert api.get(url).json()["results"] == [goal | {"met_on": "2024-03-01"}]
    api.delete(f"/api/v1/goals/{goal['id']}/")
    assert api.get(url).json()["results"] == []
