"""A report's life: drafted, signed, then perhaps amended or withdrawn.

Each step is one conditional update, so of two people who act at once only one succeeds.
"""

import datetime
from dataclasses import replace
from typing import Any

from django.core.exceptions import ValidationError
from django.db import transaction
from django.utils import timezone
from django.utils.translation import gettext as _

from rehab.clinics.models import Member
from rehab.patients.models import Patient
from rehab.recordings import storage
from rehab.reports.drafting import draft_report
from rehab.reports.models import Citation, ProgressReport, ReportStatus
from rehab.reports.pdf import write_pdf
from rehab.reports.report import REPORT, Named, Report, Signature, sha256_of, write_json
from rehab.reports.wording import day_text


class ReportStateError(Exception):
    """The report is not, or is no longer, as the step needs it to be."""


def start_report(
    *, patient: Patient, member: Member, first_day: datetime.date, last_day: datetime.date, interpretation: str = ""
) -> ProgressReport:
    check_period(first_day, last_day)
    row = ProgressReport(
        patient=patient, author=member, first_day=first_day, last_day=last_day, interpretation=interpretation
    )
    row.series = row.pk
    row.save()
    return row


def edit_draft(row: ProgressReport, *, seen_at: datetime.datetime | None = None, **changes: Any) -> None:
    """`seen_at` is the `changed_at` that the writer read, so that a colleague's words are not overwritten."""
    check_period(changes.get("first_day", row.first_day), changes.get("last_day", row.last_day))
    _update(row, ReportStatus.DRAFT, seen_at=seen_at, **changes)


@transaction.atomic
def discard_draft(row: ProgressReport) -> None:
    _update(row, ReportStatus.DRAFT)
    row.delete()


def check_period(first_day: datetime.date, last_day: datetime.date) -> None:
    if first_day > last_day:
        raise ValidationError({"last_day": _("The period ends before it starts.")})


def content_of(row: ProgressReport, *, origin: str = "") -> Report:
    """A draft as the sessions stand now; any other report as it was signed."""
    if not row.is_draft:
        return replace(REPORT.validate_json(row.frozen), status=ReportStatus(row.status), sha256=row.sha256)
    return replace(
        draft_report(row.patient, first_day=row.first_day, last_day=row.last_day, origin=origin),
        id=row.pk,
        series=row.series,
        version=row.version,
        interpretation=row.interpretation,
        amendment_reason=row.amendment_reason,
    )


def digest_of(report: Report) -> str:
    return sha256_of(write_json(report))


def obstacles(report: Report) -> list[str]:
    """Why the draft cannot be signed yet."""
    found = []
    if not report.sessions:
        found.append(_("There is no session in this period."))
    if days := [day_text(session.date) for session in report.sessions if not session.reviewed]:
        found.append(_("Only reviewed sessions can be signed. Not reviewed: %s.") % ", ".join(days))
    if not report.interpretation.strip():
        found.append(_("Write the interpretation."))
    if report.version > 1 and not report.amendment_reason.strip():
        found.append(_("Give the reason for the amendment."))
    return found


def sign(row: ProgressReport, *, member: Member, digest: str = "", origin: str = "") -> None:
    """Freezes the draft. `digest` is that of the draft which the signer read: nothing else is signed in its place."""
    if not row.is_draft:
        raise ReportStateError(_("This report is already signed."))
    draft = content_of(row, origin=origin)
    if digest and digest != digest_of(draft):
        raise ReportStateError(_("The report has changed since you read it. Read it again, then sign."))
    if reasons := obstacles(draft):
        raise ValidationError(reasons)

    signature = Signature(Named(member.pk, member.get_full_name()), timezone.now())
    report = replace(draft, status=ReportStatus.SIGNED, signature=signature)
    frozen = write_json(report)
    pdf = write_pdf(replace(report, sha256=sha256_of(frozen)))

    # A correction that lands after the sessions were read is not lost: the citations are older, so it raises a flag.
    with storage.scratch() as folder, storage.keeping() as keep, transaction.atomic():
        if row.patient.sessions.filter(pk__in=[each.id for each in report.sessions]).count() < len(report.sessions):
            raise ReportStateError(_("A session of this report has just been moved or deleted."))
        (folder / "report.pdf").write_bytes(pdf)
        _update(
            row,
            ReportStatus.DRAFT,
            seen_at=row.changed_at,
            status=ReportStatus.SIGNED,
            signed_by=member,
            signed_at=signature.signed_at,
            frozen=frozen.decode(),
            sha256=sha256_of(frozen),
            pdf=keep(folder / "report.pdf", "reports"),
            pdf_sha256=sha256_of(pdf),
        )
        Citation.objects.bulk_create(
            Citation(report=row, session_id=each.id, date=each.date, corrected_at=each.corrected_at)
            for each in report.sessions
        )
        if row.amends and row.amends.status == ReportStatus.SIGNED:
            _update(row.amends, ReportStatus.SIGNED, status=ReportStatus.AMENDED)


@transaction.atomic
def amend(row: ProgressReport, *, member: Member, reason: str = "") -> ProgressReport:
    """Starts the next version as a draft. The signed one stands until that is signed."""
    _update(row, ReportStatus.SIGNED)
    if ProgressReport.objects.filter(amends=row).exists():
        raise ReportStateError(_("An amendment of this report is already being written."))
    return row.patient.reports.create(
        author=member,
        first_day=row.first_day,
        last_day=row.last_day,
        interpretation=row.interpretation,
        series=row.series,
        version=row.version + 1,
        amends=row,
        amendment_reason=reason,
    )


def withdraw(row: ProgressReport, *, member: Member, reason: str) -> None:
    """The report no longer stands. It is kept, as it was signed."""
    if not reason.strip():
        raise ValidationError({"reason": _("Give the reason.")})
    _update(
        row,
        ReportStatus.SIGNED,
        status=ReportStatus.WITHDRAWN,
        withdrawn_by=member,
        withdrawn_at=timezone.now(),
        withdrawal_reason=reason,
    )


def signed_pdf(row: ProgressReport) -> bytes:
    with row.pdf.storage.open(str(row.pdf)) as file:
        return bytes(file.read())


def intact(row: ProgressReport) -> bool:
    """Whether the JSON and the PDF are still the bytes that were signed."""
    if row.is_draft:
        return True
    return sha256_of(row.frozen.encode()) == row.sha256 and sha256_of(signed_pdf(row)) == row.pdf_sha256


def _update(
    row: ProgressReport, needed: ReportStatus, *, seen_at: datetime.datetime | None = None, **changes: Any
) -> None:
    changes["changed_at"] = timezone.now()
    rows = ProgressReport.objects.filter(pk=row.pk, status=needed)
    if not (rows.filter(changed_at=seen_at) if seen_at else rows).update(**changes):
        if rows.exists():
            raise ReportStateError(_("Someone else has changed this report. Reload to see their change."))
        if needed == ReportStatus.DRAFT:
            raise ReportStateError(_("A signed report cannot be changed or deleted. Amend or withdraw it."))
        raise ReportStateError(_("Only a signed report that still stands can be amended or withdrawn."))
    for name, value in changes.items():
        setattr(row, name, value)
