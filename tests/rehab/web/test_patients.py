import pytest

from rehab.patients.models import Patient
from tests.fixtures.people import signed_in


def test_a_name_is_shown_as_text(pages):
    shown = pages.post("/patients/add/", {"name": "<b>Ann</b>", "record_number": "7"}, follow=True).text
    assert "<h1>&lt;b&gt;Ann&lt;/b&gt;</h1>" in shown


def test_a_taken_record_number_is_shown_on_the_form(pages, patient):
    shown = pages.post("/patients/add/", {"name": "Ann Lee", "record_number": "R-1"}).text
    assert "Another patient of this clinic" in shown
    assert 'value="Ann Lee"' in shown


def test_a_patient_can_be_edited(pages, patient):
    pages.post(f"/patients/{patient.pk}/edit/", {"name": patient.name, "record_number": "R-1", "diagnosis": "Stroke"})
    assert "Stroke" in pages.get("/patients/").text


@pytest.mark.parametrize(
    ("day", "month", "year", "stored"),
    [
        ("4", "3", "1957", ["1957-03-04"]),
        ("", "", "1957", ["1957"]),
        ("4", "", "1957", []),
        ("", "", "57", []),
        ("30", "2", "1957", []),
    ],
)
def test_a_birth_date_is_whole_or_a_year(pages, day, month, year, stored):
    born = {"birth_date_day": day, "birth_date_month": month, "birth_date_year": year}
    pages.post("/patients/add/", {"name": "Ann Lee", "record_number": "7", **born})
    assert [patient.birth_date for patient in Patient.objects.all()] == stored


def test_a_viewer_can_search(viewer, patient):
    assert patient.name in signed_in(viewer).post("/patients/", {"q": "dang"}).text
    assert "No patient matches" in signed_in(viewer).post("/patients/", {"q": "lee"}).text
