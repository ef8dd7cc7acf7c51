import io
from dataclasses import replace

import pytest
from django.core.management import CommandError, call_command

from rehab.analysis.models import Run
from rehab.ops import demo
from rehab.patients.models import Patient
from rehab.reports.drafting import draft_report


@pytest.fixture
def run_demo(app, landmark_model, monkeypatch):
    """With two weeks of one short video each."""
    brief = replace(demo.AFFECTED, count=1, size_px=(320, 180), frame_rate=10)
    monkeypatch.setattr(demo, "WEEKS", [(replace(brief, repetition_s=2),), (brief,)])
    monkeypatch.setattr("rehab.ops.database.migrate", lambda: None)
    monkeypatch.setattr("rehab.analysis.heartbeat.INTERVAL_S", 3600)

    def run_demo(*arguments):
        call_command("demo", *arguments, stdout=(printed := io.StringIO()))
        return printed.getvalue()

    return run_demo


def test_a_newcomer_gets_an_account_analysed_sessions_and_a_signed_report(run_demo, client):
    password = run_demo().split("Password: ")[1].split()[0]
    assert client.login(username="demo", password=password)
    patient = Patient.objects.get()
    assert [(each.status, each.reviewed) for each in draft_report(patient).sessions] == [
        ("done", True),
        ("done", False),
    ]
    assert (Run.objects.count(), patient.reports.get().status) == (2, "signed")
    assert "already there" in run_demo()


def test_in_a_real_clinic_it_opens_no_account_and_signs_in_nobodys_name(run_demo, engine, owner):
    assert "Password" not in run_demo()
    signer = owner.clinic.patients.get().reports.get().signed_by
    assert (signer.get_full_name(), signer.is_active) == ("Demo Therapist", False)


def test_with_several_clinics_one_must_be_named(run_demo, owner, outsider):
    with pytest.raises(CommandError, match="--clinic"):
        run_demo()
