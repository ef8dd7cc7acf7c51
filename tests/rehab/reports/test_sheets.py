import io
from datetime import date

import openpyxl
import pytest

from detection.results import Side
from rehab.reports.drafting import draft_report
from rehab.reports.sheets import write_csv, write_dictionary, write_xlsx
from rehab.review.exercises import change_exercise
from rehab.review.repetitions import add_repetition, change_repetition, delete_repetition
from tests.fixtures.corrections import correct, exercise_at
from tests.fixtures.visits import csv_rows


def workbook(patient):
    return openpyxl.load_workbook(io.BytesIO(write_xlsx(draft_report(patient))))


def test_the_machines_values_stand_beside_the_corrected_ones(visit, patient):
    recording = visit(right=[1.2, 1.5]).recordings.get()
    correct(change_repetition, exercise_at(recording), 2, release_s=3.6)
    correct(add_repetition, recording, side=Side.RIGHT, start_s=4.0, contact_s=4.5, release_s=5.0, end_s=5.5)
    names = ("correction", "time_s", "machine_time_s", "exercise_repetitions", "machine_repetitions")
    assert [tuple(map(row.get, names)) for row in csv_rows(write_csv(draft_report(patient)))] == [
        ("none", "1.2", "1.2", "3", "2"),
        ("edited", "1.6", "1.5", "3", "2"),
        ("added", "1", "", "3", "2"),
    ]


def test_a_missing_value_is_an_empty_cell_with_its_reason(visit, patient):
    exercise = exercise_at(visit(right=[1.2]).recordings.get())
    correct(delete_repetition, exercise, 1)
    correct(change_exercise, exercise, unable=True)
    row = dict(zip(*workbook(patient)["Exercises"].values, strict=True))
    assert (row["exercise_repetitions"], row["exercise_repetitions_missing"]) == (None, "unable")


@pytest.mark.parametrize("name", ["=1+1", "@SUM(A1)", "+1", "-1", "{=1+1}", 'Đặng, "Hoa"', "https://example.org"])
def test_a_name_stays_text(visit, patient, name):
    visit()
    patient.name = name
    cell = workbook(patient)["Repetitions"]["A2"]
    assert (cell.value, cell.data_type, cell.hyperlink) == (name, "s", None)
    assert csv_rows(write_csv(draft_report(patient)))[0]["patient"] == ("'" + name if name[0] in "=@+-" else name)


def test_excel_gets_real_dates_and_keeps_leading_zeros(visit, patient):
    visit()
    patient.record_number = "00123"
    sheet = workbook(patient)["Repetitions"]
    assert (sheet["B2"].value, sheet["C2"].value.date()) == ("00123", date(2024, 3, 4))
    assert write_csv(draft_report(patient)).startswith(b"\xef\xbb\xbfpatient,record_number,")


def test_the_dictionary_explains_each_column_once(patient):
    entries, book = csv_rows(write_dictionary()), workbook(patient)
    for table in ("repetitions", "exercises", "scores"):
        header = list(next(book[table.title()].values))
        assert [entry["column"] for entry in entries if entry["table"] == table and entry["meaning"]] == header
        assert len(set(header)) == len(header)
