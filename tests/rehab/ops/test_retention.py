import io
import json
from datetime import timedelta
from zipfile import ZipFile

import pytest
from django.apps import apps
from django.core.exceptions import ValidationError
from django.core.management import call_command
from django.utils import timezone

from rehab.analysis.services import start_job
from rehab.clinics.models import Record
from rehab.patients.models import Patient
from rehab.patients.services import save_patient
from rehab.recordings import uploads
from rehab.recordings.models import VideoFile
from rehab.recordings.services import set_reviewed
from rehab.reports import signing
from tests.fixtures.people import api_as
from tests.fixtures.sessions import refreshed


@pytest.fixture
def committing(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)


@pytest.fixture
def signed(session, patient, owner):
    set_reviewed(session=session, member=owner)
    report = signing.start_report(
        patient=patient, member=owner, first_day=session.date, last_day=session.date, interpretation="Better."
    )
    signing.sign(report, member=owner)
    report.refresh_from_db()
    return report


@pytest.fixture
def old(recording):
    VideoFile.objects.update(created_at=timezone.now() - timedelta(days=100))
    return recording


@pytest.fixture
def stranger(owner, submit, work):
    stranger = save_patient(Patient(clinic=owner.clinic, name="Somebody Else", record_number="R-2"))
    submit(patient=stranger)
    work()
    return stranger


def stored(settings):
    return {
        path
        for folder in ("files", "uploads")
        for path in (settings.MEDIA_ROOT.parent / folder).rglob("*")
        if path.is_file()
    }


def exported(api, patient, query=""):
    archive = ZipFile(io.BytesIO(api.get(f"/api/v1/patients/{patient.pk}/export/{query}").getvalue()))
    return {name: archive.read(name) for name in archive.namelist()}


def test_the_export_has_the_patients_records_and_reports_and_nobody_elses(api, patient, signed, stranger):
    files = exported(api, patient)
    assert json.loads(files["records/patient.json"])[0]["name"] == "Đặng Thị Hoa"
    assert [len(json.loads(files[f"records/{name}.json"])) for name in ("sessions", "runs", "exercises")] == [1, 1, 1]
    assert files[f"signed/{signed.pk}.pdf"] == signing.signed_pdf(signed)
    assert files["report.pdf"].startswith(b"%PDF")
    assert not any(str(stranger.pk).encode() in content or b"Somebody" in content for content in files.values())


def test_footage_is_exported_only_when_asked_for(api, patient, recording):
    assert not any(name.startswith("videos/") for name in exported(api, patient))
    files = exported(api, patient, "?videos=true")
    folder = f"videos/{recording.session.date}-{recording.pk}"
    assert files[f"{folder}/original-1.mp4"] == recording.files.get().original.read()
    assert files[f"{folder}/playback.mp4"] == recording.playback.read()


def test_erasure_removes_every_row_and_file_and_only_theirs(
    pages, patient, owner, stranger, settings, committing, request
):
    def rows():
        return {model: model.objects.count() for model in apps.get_models() if issubclass(model, Record)}

    files_before, rows_before = stored(settings), rows()
    signing.amend(request.getfixturevalue("signed"), member=owner)
    with uploads.locked(uploads.start_upload(patient=patient, member=owner, name="a.mp4", size_bytes=100)) as file:
        file.write(b"the first bytes")
    assert {path.parent.name for path in stored(settings) - files_before} >= {"originals", "reports", "uploads"}

    with committing():
        assert (
            "have been erased"
            in pages.post(f"/patients/{patient.pk}/data/", {"record_number": "r-1"}, follow=True).text
        )
    assert (stored(settings), rows()) == (files_before, rows_before | {Patient: 1})


def test_erasure_takes_the_patients_own_record_number(api, patient):
    refusal = api.post(f"/api/v1/patients/{patient.pk}/erase/", {"record_number": "R-2"})
    assert (list(refusal.json()["fields"]), Patient.objects.count()) == (["record_number"], 1)


def test_a_legal_hold_blocks_erasure_and_pruning_until_it_is_lifted(api, pages, patient, old):
    url, pruning = f"/api/v1/patients/{patient.pk}", {"older_than_days": 30, "dry_run": False}
    assert api.put(f"{url}/legal-hold/", {"held": True}).json() == {"held": True}
    assert api.put(f"{url}/legal-hold/", {}).status_code == 400
    assert "legal hold" in api.post(f"{url}/erase/", {"record_number": "R-1"}).json()["detail"]
    assert api.post("/api/v1/originals/prune/", pruning).json()["files"] == 0

    pages.post(f"/patients/{patient.pk}/legal-hold/", {"lift": ""})
    assert api.post("/api/v1/originals/prune/", pruning).json()["files"] == 1
    assert api.post(f"{url}/erase/", {"record_number": "R-1"}).status_code == 204


def test_pruning_drops_old_originals_and_keeps_playback_and_results(old, stranger, api, patient, settings, committing):
    report = api.get(f"/api/v1/patients/{patient.pk}/report/").json()["sessions"]
    before, original = stored(settings), settings.MEDIA_ROOT / old.files.get().original.name
    with committing():
        call_command("prune", "--older-than=30", "--yes")
    assert stored(settings) == before - {original}
    assert api.get(f"/api/v1/recordings/{old.pk}/playback/").getvalue()
    assert api.get(f"/api/v1/patients/{patient.pk}/report/").json()["sessions"] == report
    with pytest.raises(ValidationError, match="has been removed"):
        start_job(old)
    assert refreshed(old.session).status == "done"


def test_pruning_only_counts_unless_it_is_confirmed(old, api, pages, capsys):
    call_command("prune", "--older-than=30")
    assert "would remove 1 original" in capsys.readouterr().out
    assert api.post("/api/v1/originals/prune/", {"older_than_days": 30}).json()["files"] == 1
    assert "Remove 1 original" in pages.get("/system/", {"older_than_days": 30}).text
    assert old.files.get().original
    assert "1 original was removed" in pages.post("/system/", {"older_than_days": 30}, follow=True).text


def test_pruning_spares_what_awaits_analysis_and_other_clinics(old, api, outsider):
    assert api_as(outsider).post("/api/v1/originals/prune/", {"older_than_days": 0}).json()["files"] == 0
    start_job(old)
    assert api.post("/api/v1/originals/prune/", {"older_than_days": 0}).json()["files"] == 0
