"""From consent to a run of the clinic's own model and back, by the commands, with the real engine and training."""

import json
import shutil

import pytest
from django.core.management import CommandError, call_command

from detection.hands.detect import WEIGHTS, name_of
from detection.phantom.script import Script
from detection.phantom.videos import write_video
from rehab.analysis.runs import current_run
from rehab.analysis.services import start_job
from rehab.ops import tasks
from rehab.patients.consent import give_consent, revoke_consent
from rehab.patients.models import Patient, Purpose
from rehab.tuning.subjects import subject_name

pytest.importorskip("torch", reason="needs the lab extra")


@pytest.fixture
def rehab(monkeypatch, capsys, tmp_path):
    """Runs a command in a folder of its own, and gives what it printed. Training is cut to a token size."""
    for name, small in {"BATCH": 2, "CROP_PX": (96, 96), "FINAL_CROP_PX": (96, 96)}.items():
        monkeypatch.setattr(f"detection.lab.train.{name}", small)
    monkeypatch.setattr("nncf.quantize", lambda model, *_, **__: model)  # It alone would take longer than the rest.
    monkeypatch.setattr("rehab.analysis.heartbeat.INTERVAL_S", 3600)
    monkeypatch.chdir(tmp_path)

    def rehab(line):
        call_command(*line.split())
        return capsys.readouterr().out

    return rehab


def analysed_with(recording):
    start_job(recording)
    tasks.work()
    return current_run(recording).model


def test_a_clinic_tunes_its_own_model_and_rolls_it_back(rehab, submit, owner, tmp_path):
    script = Script(count=1, repetition_s=1, rest_s=0.2, size_px=(320, 180), frame_rate=4)
    write_video(script, tmp_path / "visit.mp4")
    consents = []
    for number in range(3):
        patient = Patient.objects.create(clinic=owner.clinic, name="Ann", record_number=str(number))
        consents.append(give_consent(patient=patient, purpose=Purpose.TRAINING, member=owner))
        recording = submit(tmp_path / "visit.mp4", patient=patient).recordings.get()
    assert analysed_with(recording) == name_of(WEIGHTS)

    assert "3 frame(s) of 3 patient(s)" in rehab("model frames --count 3 --out frames.zip")
    shutil.unpack_archive("frames.zip", "labelled")
    gone = subject_name(revoke_consent(consents[0]).patient_id)
    with pytest.raises(CommandError, match=f"--leave-out {gone}$"):
        rehab("model consent labelled")

    compared = rehab(f"lab tune labelled --out tuned.zip --steps 3 --leave-out {gone}")
    rehab("model add tuned.zip")
    model = owner.clinic.models.get()
    assert (len(model.card["trained_on"]), len(model.card["held_out"])) == (1, 1)
    assert gone not in json.dumps(model.card)
    assert model.card["after"]["recall"] > 0
    assert name_of(WEIGHTS) != model.name == model.card["after"]["model"]
    assert model.name in compared

    rehab(f"model activate {model.name}")
    assert f"* {model.name}" in rehab("model list")
    assert analysed_with(recording) == model.name
    rehab("model rollback")
    assert analysed_with(recording) == name_of(WEIGHTS)

    rehab(f"model save {model.name} --out saved.zip")
    rehab(f"model remove {model.name}")
    rehab("analyze visit.mp4 --model saved.zip --out results")
    assert json.loads((tmp_path / "results/visit/summary.json").read_text())["model"] == model.name
