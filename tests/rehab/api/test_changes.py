from contextlib import suppress

import pytest
from django.db import transaction

from rehab.clinics.models import Change
from rehab.patients.models import Patient
from rehab.recordings.models import Session
from tests.fixtures.people import api_as


@pytest.fixture
def poll(api):
    """Call it for what has changed since the last call, by id."""
    cursor = 0

    def poll(**query):
        nonlocal cursor
        answer = api.get("/api/v1/changes/", {"after": cursor, **query}).json()
        cursor = answer["cursor"]
        return {change["id"]: change for change in answer["results"]}

    return poll


def ids(*rows):
    return {str(row.pk) for row in rows}


def add_patient(owner, number):
    return Patient.objects.create(clinic=owner.clinic, name="Ann Lee", record_number=number)


def test_the_first_poll_lists_everything_once_and_the_next_nothing(poll, api, patient, session):
    changes = poll()
    assert set(changes) == ids(patient, session)
    assert all(api.get(change["url"]).json()["id"] == pk for pk, change in changes.items())
    assert poll() == {}


def test_the_end_of_an_analysis_changes_its_session(poll, submit, work):
    session = submit()
    poll()
    work()
    assert set(poll()) == ids(session)


def test_a_move_names_the_new_patient_and_changes_both(poll, owner, patient, session):
    other = add_patient(owner, "R-2")
    poll()
    Session.objects.filter(pk=session.pk).update(patient=other)
    changes = poll()
    assert set(changes) == ids(session, patient, other)
    assert changes[str(session.pk)]["patient"] == str(other.pk)


def test_a_deletion_is_told_with_all_that_it_took(poll, patient, session):
    expected = ids(patient, session)
    poll()
    patient.delete()
    assert {pk: (change["deleted"], change["url"]) for pk, change in poll().items()} == dict.fromkeys(
        expected, (True, None)
    )


def test_a_write_that_changed_nothing_or_was_rolled_back_is_not_told(poll, patient):
    poll()
    patient.save()
    with suppress(ZeroDivisionError), transaction.atomic():
        Patient.objects.update(name="Other")
        raise ZeroDivisionError
    assert poll() == {}


def test_a_transaction_that_commits_late_is_not_passed_over(poll, owner):
    slow = add_patient(owner, "R-2")
    unseen = Change.objects.get()
    Change.objects.all().delete()
    quick = add_patient(owner, "R-3")
    assert set(poll()) == ids(quick)
    unseen.save()
    assert set(poll()) == ids(slow)


def test_small_pages_miss_nothing_while_things_change(poll, owner, monkeypatch):
    monkeypatch.setattr("rehab.clinics.changes.BATCH", 2)
    patients = [add_patient(owner, f"N-{number}") for number in range(5)]
    assert set(poll(page_size=2)) == ids(*patients[:2])
    Patient.objects.filter(pk=patients[0].pk).update(name="Other")
    assert set(poll(page_size=2) | poll(page_size=2)) == ids(patients[0], *patients[2:])


def test_another_clinic_hears_nothing(patient, outsider):
    assert api_as(outsider).get("/api/v1/changes/").json() == {"cursor": 0, "more": False, "results": []}
