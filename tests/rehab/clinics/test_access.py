import pytest
from django.apps import apps

from rehab.clinics.models import Record
from tests.fixtures.people import api_as, signed_in


@pytest.fixture
def addresses(patient, session, recording):
    return [
        f"/patients/{patient.pk}/",
        f"/sessions/{session.pk}/",
        f"/jobs/{recording.jobs.get().pk}/progress/",
        f"/api/v1/patients/{patient.pk}/",
        f"/api/v1/patients/{patient.pk}/report/",
        f"/api/v1/sessions/{session.pk}/",
        f"/api/v1/recordings/{recording.pk}/playback/",
        f"/api/v1/recordings/{recording.pk}/overlay/",
    ]


def statuses(client, addresses):
    return {client.get(address).status_code for address in addresses}


def test_everyone_in_the_clinic_can_read(addresses, colleague, viewer):
    assert statuses(signed_in(colleague), addresses) == statuses(signed_in(viewer), addresses) == {200}


def test_another_clinic_finds_nothing(addresses, outsider):
    assert statuses(signed_in(outsider), addresses) == {404}
    assert api_as(outsider).get("/api/v1/patients/").json()["results"] == []
    assert api_as(outsider).get("/api/v1/sessions/").json()["results"] == []
    assert "Hoa" not in signed_in(outsider).get("/patients/").text


def test_nothing_but_sign_in_is_public(addresses, client):
    assert statuses(client, [*addresses, "/", "/patients/", "/api/v1/docs/", "/api/v1/schema/"]) == {302, 401}
    assert statuses(client, ["/accounts/login/"]) == {200}
    assert statuses(client, ["/accounts/signup/"]) == {404}


def test_a_viewer_changes_nothing(viewer, patient, recording):
    pages = ["/patients/add/", f"/patients/{patient.pk}/edit/", f"/patients/{patient.pk}/upload/"]
    writes = [*pages, f"/jobs/{recording.jobs.get().pk}/retry/", "/api/v1/patients/", "/api/v1/sessions/"]
    client = signed_in(viewer)
    assert {client.post(address, {"name": "A", "record_number": "2"}).status_code for address in writes} == {403}


def test_every_kind_of_row_leads_to_its_clinic(session, outsider):
    for model in apps.get_models():
        if issubclass(model, Record):
            theirs = model.objects.filter(**{model.clinic_path: outsider.clinic_id})
            assert set(theirs) <= {outsider, outsider.clinic}
