"""The formats that a report can be written in."""

from collections.abc import Callable
from dataclasses import dataclass

from rehab.reports import signing
from rehab.reports.fhir import write_fhir
from rehab.reports.models import ProgressReport, ReportStatus
from rehab.reports.pdf import write_pdf
from rehab.reports.report import Report, write_json
from rehab.reports.sheets import write_csv, write_xlsx


@dataclass(frozen=True)
class Format:
    label: str
    content_type: str
    suffix: str
    write: Callable[[Report], bytes]
    repetitions: bool = True  # whether it holds single repetitions, which take time to read


def _pdf_of(report: Report) -> bytes:
    """What was signed is never made again, except to stamp it as withdrawn."""
    if report.id and report.status in (ReportStatus.SIGNED, ReportStatus.AMENDED):
        return signing.signed_pdf(ProgressReport.objects.defer("frozen").get(pk=report.id))
    return write_pdf(report)


def _fhir_of(report: Report) -> bytes:
    return write_fhir(report, _pdf_of(report))


FORMATS = {
    "pdf": Format("PDF", "application/pdf", ".pdf", _pdf_of, repetitions=False),
    "xlsx": Format("Excel", "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet", ".xlsx", write_xlsx),
    "csv": Format("CSV", "text/csv; charset=utf-8", ".csv", write_csv),
    "fhir": Format("FHIR R4", "application/fhir+json", ".fhir.json", _fhir_of, repetitions=False),
    "json": Format("JSON", "application/json", ".json", write_json),
}


def export(row: ProgressReport, name: str, *, as_signed: bool = False, origin: str = "") -> bytes:
    """A signed report's JSON and PDF are the stored bytes. A withdrawn one says so, unless asked for `as_signed`."""
    if not row.is_draft and (as_signed or row.status != ReportStatus.WITHDRAWN):
        if name == "json":
            return row.frozen.encode()
        if name == "pdf":
            return signing.signed_pdf(row)
    return FORMATS[name].write(signing.content_of(row, origin=origin))
