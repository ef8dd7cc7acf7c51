import re
from unittest.mock import Mock

import cv2
import numpy as np
import pytest
import typst

from detection.models import ModelError
from rehab.reports import pdf, pictures, signing
from rehab.reports.drafting import draft_report
from rehab.reports.pdf import write_pdf
from rehab.review.corrected import corrected_analysis
from rehab.review.range_corrections import add_range
from rehab.review.ranges import RangeKind
from tests.fixtures.corrections import correct
from tests.fixtures.visits import pdf_pages


@pytest.fixture
def bare_machine(monkeypatch):
    """With no font but Typst's own."""
    monkeypatch.setattr(pdf, "_fonts", lambda: typst.Fonts(include_system_fonts=False))
    monkeypatch.setattr(pdf, "_spelling", pdf._spelling.__wrapped__)


def images(content):
    """A PDF holds its JPEGs as they are. pypdf cannot open them once Ultralytics has patched Pillow."""
    streams = re.findall(rb"stream\n(\xff\xd8\xff.*?)\nendstream", content, re.S)
    return [cv2.imdecode(np.frombuffer(stream, np.uint8), cv2.IMREAD_COLOR_RGB) for stream in streams]


def test_every_page_of_a_draft_has_two_identifiers_and_says_draft(visit, patient):
    visit(left=[0.8])
    pages = pdf_pages(write_pdf(draft_report(patient)))
    assert len(pages) > 1
    assert all(words in page for page in pages for words in ("Đặng Thị Hoa", "Record number R-1", "DRAFT"))
    assert all(words in " ".join(pages) for words in ("Left hand", "Right hand", "scripted 1", "Not cleared as"))


def test_every_page_of_a_signed_report_has_its_signer_and_hash(signed):
    for page in pdf_pages(signing.signed_pdf(signed)):
        assert ("Signed by owner" in page, signed.sha256 in page, "draft" in page.lower()) == (True, True, False)


def test_a_patient_with_no_sessions_has_a_report_that_says_so(patient):
    assert "No exercise was recorded" in pdf_pages(write_pdf(draft_report(patient)))[0]


@pytest.mark.parametrize(
    ("name", "printed"),
    [
        ("Nguyễn Thị Phượng Ửng", "Nguyễn Thị Phượng Ửng"),
        ("王芳 Đặng", "WangFang Đặng"),
        ("A\x07B\ufffe", "AB"),
        ('#panic("x") *a* $b$ <c> \\', '#panic("x") *a* $b$ <c> \\'),
    ],
)
def test_a_name_prints_as_typed_or_in_latin_letters(bare_machine, patient, name, printed):
    patient.name = name
    assert printed in pdf_pages(write_pdf(draft_report(patient)))[0]


def test_the_first_and_latest_visit_each_have_a_picture_with_the_overlay(visit, patient):
    for day in (1, 2, 3):
        visit(day)
    found = images(write_pdf(draft_report(patient)))
    orange = [(np.abs(np.asarray(each, int) - (230, 159, 0)).max(axis=2) < 12).sum() for each in found]
    assert len(orange) == 2
    assert min(orange) > 500


def test_faces_are_blurred_before_a_picture_is_printed(visit, patient, monkeypatch):
    monkeypatch.setattr(pictures, "blur_faces", np.zeros_like)
    visit()
    assert np.median(images(write_pdf(draft_report(patient)))[0]) == 0


def test_no_picture_is_printed_when_faces_cannot_be_blurred(visit, patient, monkeypatch):
    monkeypatch.setattr(pictures, "blur_faces", Mock(side_effect=ModelError("The face model is missing.")))
    visit()
    content = write_pdf(draft_report(patient))
    assert (images(content), "No picture" in " ".join(pdf_pages(content))) == ([], True)


def test_an_excluded_range_is_never_printed(visit, patient):
    recording = visit(right=[1.5]).recordings.get()
    correct(add_range, recording, kind=RangeKind.EXCLUDE, start_s=0.0, end_s=5.0)
    exercise = draft_report(patient).sessions[0].exercises[0]
    assert pictures.telling_moment_s(exercise, corrected_analysis(recording)) >= 5
