import io
import os
import subprocess

import pytest
from django.core.management import CommandError, call_command

from tests.fixtures.server import REHAB


@pytest.fixture
def adduser(app, monkeypatch):
    monkeypatch.setattr("rehab.ops.database.migrate", lambda: None)

    def adduser(*arguments):
        call_command("adduser", *arguments, stdout=(printed := io.StringIO()))
        return printed.getvalue()

    return adduser


def test_help_lists_only_our_commands_and_writes_nothing(tmp_path):
    environment = os.environ | {"REHAB_DATA_DIR": str(tmp_path / "data")}
    shown = subprocess.check_output([*REHAB, "--help"], env=environment, text=True)
    assert "serve      Run the web app" in shown
    assert "makemigrations" not in shown
    assert not (tmp_path / "data").exists()


def test_adduser_prints_a_password_and_last_a_token(adduser, patient, client):
    added, token = adduser("ann", "--clinic", patient.clinic.name, "--role", "viewer", "--token").splitlines()
    assert client.get("/api/v1/patients/", headers={"Authorization": f"Bearer {token}"}).json()["count"] == 1
    assert client.login(username="ann", password=added.split()[-1])


def test_adduser_refuses_a_taken_name(adduser, owner):
    with pytest.raises(CommandError, match="taken"):
        adduser("OWNER", "--clinic", "Elsewhere", "--role", "admin")


def test_the_migrations_match_the_models(db):
    call_command("makemigrations", "--check", "--dry-run")
