import io
import zipfile
from datetime import date

import pyarrow.parquet as pq
import pytest

from detection.results import Side
from rehab.patients.consent import give_consent, revoke_consent
from rehab.patients.models import Patient
from rehab.patients.scores import add_score
from rehab.review.range_corrections import add_range
from rehab.review.ranges import RangeKind
from tests.fixtures.corrections import correct
from tests.fixtures.people import api_as
from tests.fixtures.visits import csv_rows


@pytest.fixture
def consent(patient, owner):
    return give_consent(patient=patient, purpose="research", member=owner)


@pytest.fixture
def exported(api):
    def exported(**query):
        archive = zipfile.ZipFile(io.BytesIO(api.get("/api/v1/research/", query).getvalue()))
        return {name: archive.read(name) for name in archive.namelist()}

    return exported


def test_only_patients_who_consent_now_are_exported(consent, visit, owner, exported):
    other = Patient.objects.create(clinic=owner.clinic, name="Someone Else", record_number="R-2")
    give_consent(patient=other, purpose="training", member=owner)
    visit(right=[1.2])
    visit(right=[1.8], patient=other)
    assert [row["time_s"] for row in csv_rows(exported()["repetitions.csv"])] == ["1.2"]
    revoke_consent(consent)
    assert csv_rows(exported()["patients.csv"]) == []


def test_nothing_in_the_export_tells_who_the_patient_is(consent, visit, patient, owner, exported):
    Patient.objects.filter(pk=patient.pk).update(birth_date="1957-03-24", diagnosis="Fell at the Hoa bakery")
    sessions = [visit(4, notes="Hoa was tired"), visit(11, name="Hoa's teapot")]
    add_score(patient=patient, member=owner, instrument="arat", date=date(2024, 3, 6), side="right", value="30")
    files = exported(frames=True)

    text = " ".join([*files, *(content.decode() for name, content in files.items() if name.endswith(".csv"))])
    private = ["Hoa", "R-1,", "2024-", "1957-", "owner", patient.pk, *(session.pk for session in sessions)]
    assert [each for each in private if str(each) in text] == []
    assert [row["day"] for name in ("exercises.csv", "scores.csv") for row in csv_rows(files[name])] == ["0", "7", "2"]
    assert csv_rows(files["patients.csv"])[0]["age_decade"] == "60"


def test_a_pseudonym_is_the_same_in_every_export_and_names_the_frames(consent, visit, exported):
    visit()
    [row] = csv_rows(exported()["exercises.csv"])
    assert f"frames/{row['patient']}/{row['recording']}.parquet" in exported(frames=True)


def test_someone_elses_hand_is_not_given_to_research(consent, visit, exported):
    correct(add_range, visit().recordings.get(), kind=RangeKind.OTHER_PERSON, side=Side.RIGHT, start_s=0.0, end_s=2.0)
    [parquet] = (content for name, content in exported(frames=True).items() if name.endswith(".parquet"))
    assert min(pq.read_table(io.BytesIO(parquet))["time_s"].to_pylist()) == 2


def test_only_an_administrator_exports_for_research(colleague):
    assert api_as(colleague).get("/api/v1/research/").status_code == 403


def test_a_recordings_frames_have_its_corrections_and_null_for_what_is_not_known(recording, api):
    correct(add_range, recording, kind=RangeKind.EXCLUDE, start_s=0.0, end_s=1.0)
    correct(add_range, recording, kind=RangeKind.SWAP, start_s=0.0, end_s=6.0)
    rows = pq.read_table(io.BytesIO(api.get(f"/api/v1/recordings/{recording.pk}/frames/").content)).to_pylist()
    names = ("frame", "time_s", "side", "x1", "landmark_20_y_px", "world_20_z_m")
    assert (len(rows), *map(rows[0].get, names)) == (50, 10, 1, "left", 10, None, None)
