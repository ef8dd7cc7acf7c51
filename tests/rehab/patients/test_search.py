import unicodedata

import pytest

from rehab.patients.models import Patient
from rehab.patients.search import likely_duplicates, search


@pytest.mark.parametrize("text", ["dang thi hoa", "HOA  Đặng", unicodedata.normalize("NFD", "Thị"), "r-1", "R1", "ho"])
def test_search_ignores_accents_case_order_and_punctuation(patient, text):
    Patient.objects.create(clinic=patient.clinic, name="Ann Lee", record_number="X-2")
    assert list(search(Patient.objects.all(), text)) == [patient]


def test_every_word_must_match(patient):
    assert not search(Patient.objects.all(), "dang lan")


@pytest.mark.parametrize(
    ("name", "record_number", "birth_date", "likely"),
    [
        ("Dang Thi Hoa", "7", "", True),
        ("Hoa Đặng Thị", "7", "1957", True),
        ("Đặng Hoa", "7", "1957-03-24", True),
        ("Ann Lee", "r 1", "", True),
        ("Đặng Thị Hoa", "7", "1990", False),
        ("Đặng Thị Lan", "7", "1957-03-24", False),
        ("Hoa", "7", "", False),
    ],
)
def test_a_likely_duplicate_is_found(patient, name, record_number, birth_date, likely):
    Patient.objects.update(birth_date="1957-03-24")
    new = Patient(clinic=patient.clinic, name=name, record_number=record_number, birth_date=birth_date)
    assert likely_duplicates(new) == [patient] * likely


def test_another_clinic_s_patient_is_no_duplicate(patient, outsider):
    assert not likely_duplicates(Patient(clinic=outsider.clinic, name=patient.name, record_number="R-1"))
