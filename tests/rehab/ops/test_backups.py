import os
from shutil import copytree
from uuid import uuid4

import pytest
from django.core.management import CommandError, call_command
from django.db import IntegrityError

from rehab import home
from rehab.ops import backups, integrity, rows
from rehab.patients.models import Patient
from rehab.recordings import storage
from rehab.recordings.models import Recording
from tests.fixtures.snapshots import as_before_clinic_models, rewrite

pytestmark = pytest.mark.django_db(transaction=True)


@pytest.fixture(autouse=True)
def no_waiting(monkeypatch):
    monkeypatch.setattr(integrity, "SETTLE_S", 0)


@pytest.fixture
def folder(tmp_path):
    return tmp_path / "backup"


def flip_a_bit(path):
    content = bytearray(path.read_bytes())
    content[len(content) // 2] ^= 1
    path.write_bytes(content)


def test_verify_names_missing_damaged_and_orphaned_files(recording, settings, capsys):
    call_command("verify")
    playback, result = recording.playback.name, recording.runs.get().result.name
    (settings.MEDIA_ROOT / playback).unlink()
    flip_a_bit(settings.MEDIA_ROOT / result)
    (settings.MEDIA_ROOT / "originals/stray").touch()
    with pytest.raises(CommandError, match="3 file"):
        call_command("verify")
    assert f"missing: {playback}\ndamaged: {result}\norphaned: originals/stray\n" in capsys.readouterr().out


def test_only_old_orphans_are_removed(recording, settings):
    for name in ("old", "new"):
        (settings.MEDIA_ROOT / name).touch()
    for path in settings.MEDIA_ROOT.rglob("*"):
        if path.name != "new":
            os.utime(path, (0, 0))
    assert integrity.remove_orphans(integrity.verify()) == 1
    assert integrity.verify().lines() == ["orphaned: new"]


def test_a_second_backup_copies_only_what_is_new(recording, submit, folder, monkeypatch):
    first, _findings = backups.back_up(folder)
    original = submit().recordings.get().files.get().original.name
    read, copied = storage.read, []
    monkeypatch.setattr(storage, "read", lambda name: copied.append(name) or read(name))
    second, _findings = backups.back_up(folder)
    assert (copied, backups.find_snapshot(folder)) == ([original], second)
    assert [backups.check_backup(snapshot).checked for snapshot in (first, second)] == [3, 4]


def test_a_file_deleted_during_a_backup_is_not_missed(recording, folder, monkeypatch):
    read = storage.read
    monkeypatch.setattr(storage, "read", lambda name: storage.delete_with_files(Recording.objects.all()) or read(name))
    snapshot, findings = backups.back_up(folder)
    assert findings == backups.check_backup(snapshot) == integrity.Findings(checked=0)


def test_a_backup_keeps_the_rest_and_fails_when_a_file_is_lost(recording, folder, settings):
    (settings.MEDIA_ROOT / recording.playback.name).unlink()
    with pytest.raises(CommandError, match="1 file"):
        call_command("backup", folder)
    assert backups.check_backup(backups.find_snapshot(folder)) == integrity.Findings(3, {recording.playback.name})


def test_damage_to_a_backup_is_found(recording, folder):
    snapshot, _findings = backups.back_up(folder)
    flip_a_bit(folder / "files" / recording.playback.name)
    assert backups.check_backup(snapshot).damaged == {recording.playback.name}
    flip_a_bit(snapshot / backups.ROWS)
    with pytest.raises(CommandError, match="is damaged"):
        call_command("verify", backup=folder)


def test_restoring_never_overwrites(patient, folder):
    snapshot, _findings = backups.back_up(folder)
    Patient.objects.update(name="Changed Since")
    with pytest.raises(CommandError, match="has data"):
        backups.restore(snapshot)
    assert Patient.objects.get().name == "Changed Since"


def test_a_later_version_s_backup_is_refused(folder):
    snapshot, _findings = backups.back_up(folder)
    rewrite(snapshot, migrations=lambda applied: applied | {("patients", "9999_later")})
    with pytest.raises(CommandError, match="A later version"):
        backups.restore(snapshot)


def test_a_restore_that_fails_leaves_the_database_empty_and_up_to_date(recording, folder, monkeypatch, tmp_path):
    monkeypatch.setattr(home, "SECRET_KEY_FILE", tmp_path / "key")
    snapshot, _findings = backups.back_up(folder)
    as_before_clinic_models(snapshot)
    whole, schema = copytree(snapshot, folder / "whole"), rows.current_schema()
    rewrite(snapshot, row=lambda row: row | {"pk": str(uuid4())} if row["model"] == "patients.patient" else row)
    call_command("flush", interactive=False)
    with pytest.raises(IntegrityError):
        backups.restore(snapshot)
    assert (Patient.objects.count(), rows.current_schema()) == (0, schema)
    backups.restore(whole)
    assert (Recording.objects.get(), rows.current_schema()) == (recording, schema)


def test_an_empty_data_folder_is_not_backed_up_as_if_it_were_the_clinic(app, folder):
    with pytest.raises(CommandError, match="Check REHAB_DATA_DIR"):
        call_command("backup", folder)
