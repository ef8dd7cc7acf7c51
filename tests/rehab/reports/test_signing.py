from datetime import date
from pathlib import Path

import pytest
from django.core.exceptions import ValidationError

from rehab.analysis.services import start_job
from rehab.patients.models import Patient
from rehab.recordings.models import Session
from rehab.reports import signing
from rehab.reports.flags import flagged, flags_of, sessions_to_sign
from rehab.reports.formats import export
from rehab.reports.models import ProgressReport
from rehab.reports.report import sha256_of
from rehab.review.repetitions import delete_repetition
from tests.fixtures.corrections import correct, exercise_at
from tests.fixtures.visits import pdf_pages


def fresh(row):
    return ProgressReport.objects.get(pk=row.pk)


def files(row):
    return [export(fresh(row), name) for name in ("json", "pdf", "csv")]


def correct_session(patient):
    correct(delete_repetition, exercise_at(patient.sessions.get().recordings.get()), 1)


def move_session(patient):
    other = Patient.objects.create(clinic=patient.clinic, name="Someone Else", record_number="R-2")
    patient.sessions.update(patient=other)


def delete_session(patient):
    patient.sessions.all().delete()


def test_the_hashes_are_those_of_the_exported_files(signed):
    assert [sha256_of(file) for file in files(signed)[:2]] == [signed.sha256, signed.pdf_sha256]


def test_a_period_with_an_unreviewed_session_cannot_be_signed(draft, visit, owner):
    visit(9, reviewed=False)
    with pytest.raises(ValidationError, match="Not reviewed: 9 Mar 2024"):
        signing.sign(draft, member=owner)
    assert fresh(draft).is_draft


@pytest.mark.parametrize(
    ("change", "message"),
    [({"interpretation": " "}, "interpretation"), ({"first_day": date(2024, 3, 5)}, "no session")],
)
def test_an_empty_report_cannot_be_signed(draft, owner, change, message):
    signing.edit_draft(draft, **change)
    with pytest.raises(ValidationError, match=message):
        signing.sign(draft, member=owner)


def test_figures_that_the_signer_has_not_read_are_not_signed(draft, patient, owner):
    digest = signing.digest_of(signing.content_of(draft))
    correct_session(patient)
    with pytest.raises(signing.ReportStateError, match="changed since"):
        signing.sign(draft, member=owner, digest=digest)


def test_of_two_who_sign_at_once_one_succeeds_and_leaves_one_file(draft, owner, colleague, settings):
    late = fresh(draft)
    signing.sign(draft, member=owner)
    with pytest.raises(signing.ReportStateError):
        signing.sign(late, member=colleague)
    assert (fresh(draft).signed_by, len(list(Path(settings.MEDIA_ROOT, "reports").iterdir()))) == (owner, 1)


def test_a_colleagues_words_are_not_overwritten(draft):
    seen_at = draft.changed_at
    signing.edit_draft(fresh(draft), interpretation="Theirs.")
    with pytest.raises(signing.ReportStateError, match="Someone else"):
        signing.edit_draft(draft, seen_at=seen_at, interpretation="Mine.")


def test_a_signed_report_cannot_be_changed_or_deleted(signed):
    with pytest.raises(signing.ReportStateError):
        signing.edit_draft(signed, interpretation="Other words.")
    with pytest.raises(signing.ReportStateError):
        signing.discard_draft(signed)


def test_a_new_analysis_leaves_a_signed_report_as_it_was(signed, patient, engine, work):
    before, engine.repetitions = files(signed), engine.repetitions[:1]
    start_job(patient.sessions.get().recordings.get())
    work()
    assert files(signed) == before


@pytest.mark.parametrize(
    ("change", "cause"), [(correct_session, "corrected"), (move_session, "moved"), (delete_session, "deleted")]
)
def test_a_changed_session_flags_the_report_and_leaves_it_as_it_was(signed, patient, change, cause):
    before = files(signed)
    assert not flagged(ProgressReport.objects.all())
    change(patient)
    assert [(flag.date, flag.cause) for flag in flags_of(fresh(signed))] == [(date(2024, 3, 4), cause)]
    assert (list(flagged(ProgressReport.objects.all())), files(signed)) == ([signed], before)


def test_an_amendment_replaces_the_report_only_once_it_is_signed(signed, patient, colleague):
    before = files(signed)[:2]
    correct_session(patient)
    amendment = signing.amend(signed, member=colleague, reason="One repetition was a warm-up.")
    assert fresh(signed).status == "signed"
    signing.sign(amendment, member=colleague)

    assert (fresh(signed).status, files(signed)[:2]) == ("amended", before)
    assert signing.content_of(amendment).sessions[0].exercises[0].count.value == 2
    assert "version 2 replaces all earlier ones. Reason: One repetition" in pdf_pages(files(amendment)[1])[0]
    assert not flagged(ProgressReport.objects.all())


def test_a_report_has_one_amendment_at_a_time(signed, owner):
    first = signing.amend(signed, member=owner)
    with pytest.raises(signing.ReportStateError, match="already"):
        signing.amend(signed, member=owner)
    signing.discard_draft(first)
    assert signing.amend(signed, member=owner).version == 2


def test_a_withdrawn_report_says_so_and_is_kept_as_signed(signed, owner):
    signing.withdraw(signed, member=owner, reason="Wrong patient.")
    assert all("WITHDRAWN" in page for page in pdf_pages(export(signed, "pdf")))
    assert sha256_of(export(signed, "pdf", as_signed=True)) == signed.pdf_sha256


def test_a_session_is_to_be_signed_from_its_review_until_a_report_holds_it(draft, visit, owner):
    def days():
        return [session.date.day for session in sessions_to_sign(Session.objects.all())]

    assert days() == [4]
    signing.sign(draft, member=owner)
    visit(5, reviewed=False)
    assert days() == []
    signing.withdraw(draft, member=owner, reason="Signed too early.")
    assert days() == [4]


def test_tampering_shows(signed):
    assert signing.intact(signed)
    signed.frozen = signed.frozen.replace("Steadier", "Worse")
    assert not signing.intact(signed)
