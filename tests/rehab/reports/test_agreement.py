"""The page and every format are made from one object, and so give the same figures."""

import html
import io
import re

import openpyxl
import pytest
from django.utils.html import strip_tags

from rehab.reports import signing
from rehab.review.models import Exercise
from rehab.review.repetitions import change_repetition
from tests.fixtures.corrections import correct
from tests.fixtures.visits import MARCH, csv_rows, pdf_pages, resources

# The right hand's times are 1.2, 1.6 (corrected from 1.5) and 1.7 s; the left's median is 0.8 s.
FIGURES = {"repetitions": 3, "repetition_time": 1.6, "hold_time": 1.4, "side_ratio": 2, "coverage": 100}
AS_READ = "3 3 of 3 1.6 s 1.2–1.7, n = 3 1.4 s 1.0–1.5, n = 3 2.00× 100%"


@pytest.fixture(params=["live", "signed"])
def addresses(request, visit, patient, owner):
    visit(left=(0.7, 0.8, 0.9))
    correct(change_repetition, Exercise.objects.filter(revisions__side="right").first(), 2, release_s=3.6)
    if request.param == "live":
        return patient.get_absolute_url(), f"/api/v1/patients/{patient.pk}/report/"
    row = signing.start_report(patient=patient, member=owner, interpretation="As expected.", **MARCH)
    signing.sign(row, member=owner)
    return row.get_absolute_url(), f"/api/v1/reports/{row.pk}/export/"


def of_right_hand(rows):
    row = next(row for row in rows if row["side"] == "right")
    return {code: float(row[f"exercise_{code}"]) for code in FIGURES}


def test_the_page_and_every_format_give_the_same_figures(addresses, pages, api):
    page_url, export_url = addresses
    files = {name: api.get(export_url, {"format": name}) for name in ("json", "csv", "xlsx", "pdf", "fhir")}

    shown = re.sub(r"\s+", " ", html.unescape(strip_tags(pages.get(page_url).text.replace("<", " <"))))
    assert AS_READ in shown
    assert "4 Mar 2024, Right hand: 1.6 s 1.2–1.7, n = 3 Coverage: 100%" in shown  # the chart's point
    assert AS_READ in " ".join(pdf_pages(files["pdf"].content))

    assert of_right_hand(csv_rows(files["csv"].content)) == FIGURES
    book = openpyxl.load_workbook(io.BytesIO(files["xlsx"].content))
    for sheet in ("Repetitions", "Exercises"):
        header, *rows = book[sheet].values
        assert of_right_hand(dict(zip(header, row, strict=True)) for row in rows) == FIGURES

    exercise = next(each for each in files["json"].json()["sessions"][0]["exercises"] if each["side"] == "right")
    names = ("count", "time_s", "hold_s", "side_ratio", "coverage")
    assert [exercise[name]["value"] for name in names] == pytest.approx([3, 1.6, 1.4, 2, 1])

    observed = {
        each["code"]["coding"][0]["code"]: each.get("valueQuantity", {}).get("value")
        for each in resources(files["fhir"].json(), "Observation")
        if each["bodySite"]["text"] == "Right hand"
    }
    assert {code: observed[code] for code in FIGURES} == FIGURES
