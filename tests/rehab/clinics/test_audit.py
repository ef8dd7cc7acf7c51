from datetime import timedelta
from importlib import import_module

import pytest
from django.db import IntegrityError, OperationalError, connection, transaction

from rehab.clinics import audit
from rehab.clinics.models import Action, Event
from tests.fixtures.people import api_as, sign_in, signed_in


def lines(*fields, **filters):
    return list(Event.objects.filter(**filters).order_by("id").values_list(*fields))


def test_a_view_a_playback_and_an_export_each_name_the_member_and_the_patient(api, owner, patient, recording):
    api.get(f"/api/v1/sessions/{recording.session_id}/")
    api.get(f"/api/v1/recordings/{recording.pk}/playback/")
    api.get(f"/api/v1/patients/{patient.pk}/report/?format=csv")
    assert lines("action", "kind", "subject") == [
        ("view", "session", recording.session_id),
        ("playback", "recording", recording.pk),
        ("export", "patient", patient.pk),
    ]
    assert set(lines("member", "token", "patient", "address")) == {
        (owner.pk, owner.tokens.get().pk, patient.pk, "127.0.0.1")
    }


def test_the_ranges_of_one_playback_are_one_line_and_every_export_is_its_own(api, patient, recording, monkeypatch):
    monkeypatch.setattr(audit, "REPEAT_S", timedelta(days=10**5).total_seconds())
    for start in range(3):
        api.get(f"/api/v1/recordings/{recording.pk}/playback/", headers={"Range": f"bytes={start}-9"})
        api.get(f"/api/v1/patients/{patient.pk}/report/?format=csv")
    assert lines("action") == [("playback",), ("export",), ("export",), ("export",)]


def test_a_change_names_its_fields_and_never_their_values(api, patient):
    api.patch(f"/api/v1/patients/{patient.pk}/", {"diagnosis": "Stroke", "record_number": patient.record_number})
    assert lines("action", "changes") == [("change", {"patient": ["diagnosis"]})]
    assert "Stroke" not in str(Event.objects.values().get())


def test_a_deletion_is_logged_and_the_lines_outlive_what_they_name(patient, session):
    pk = patient.pk
    with audit.command("erase"):
        audit.about(patient)
        patient.delete()
    event = Event.objects.get()
    assert (event.action, event.patient, event.member, event.changes["session"]) == ("delete", pk, None, ["deleted"])


def test_a_refusal_is_logged(viewer, colleague):
    signed_in(viewer).get("/members/")
    api_as(colleague, read_only=True).post("/api/v1/patients/")
    assert lines("member", "route", action=Action.DENIED) == [(viewer.pk, "members"), (colleague.pk, "api:patients")]


def test_signing_in_and_out_is_logged_but_not_an_unknown_name(owner, client):
    sign_in(client, "my password by mistake")
    sign_in(client, "owner", "wrong")
    client.post("/accounts/login/", {"login": "owner", "password": "a long enough password"})
    client.post("/accounts/logout/")
    assert lines("action", "member") == [(action, owner.pk) for action in ("sign_in_failed", "sign_in", "sign_out")]


@pytest.mark.parametrize("tamper", [lambda events: events.update(route="other"), lambda events: events.delete()])
def test_the_database_refuses_to_alter_a_line(pages, tamper):
    if connection.vendor == "sqlite":  # The fixtures took this trigger off.
        statement = import_module("rehab.clinics.migrations.0002_append_only").TRIGGERS["sqlite"][-1]
        connection.cursor().execute(statement)
    with pytest.raises(IntegrityError, match="append-only"), transaction.atomic():
        tamper(Event.objects.all())


def test_a_line_that_cannot_be_stored_goes_to_the_servers_log(api, patient, monkeypatch, caplog):
    def full(*args, **options):
        raise OperationalError("database or disk is full")

    monkeypatch.setattr(Event.objects, "bulk_create", full)
    assert api.get(f"/api/v1/patients/{patient.pk}/").status_code == 200
    assert str(patient.pk) in caplog.text


def test_the_page_filters_by_patient_member_and_action(pages, patient, colleague, viewer):
    signed_in(colleague).get(f"/api/v1/patients/{patient.pk}/")
    signed_in(viewer).get("/members/")

    def found(**query):
        return [(event.member, event.action) for event in pages.get("/audit/", query).context["page"]]

    assert found(patient=patient.pk) == [(colleague, "view")]
    assert found(member=viewer.pk, action="denied") == [(viewer, "denied")]
    assert found(last_day="2020-01-01") == found(patient="nonsense") == []
    assert patient.name in pages.get("/audit/").text


def test_another_clinic_reads_none_of_it(pages, patient, outsider):
    pages.get(f"/api/v1/patients/{patient.pk}/")
    assert api_as(outsider).get("/api/v1/audit/", {"patient": patient.pk}).json()["results"] == []
    assert "Hoa" not in signed_in(outsider).get("/audit/", {"patient": patient.pk}).text
