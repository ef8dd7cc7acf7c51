"""The tables as CSV and as an Excel workbook. What a user typed stays text in both."""

import csv
import io
from collections.abc import Iterable, Iterator, Sequence
from uuid import UUID

import xlsxwriter

from rehab.reports.columns import REPETITIONS, TABLES, Table
from rehab.reports.report import Report
from rehab.reports.wording import STANDING, goal_state, moment_text

type Rows = Iterable[Sequence[object]]

DECIMALS = 3
BYTE_ORDER_MARK = b"\xef\xbb\xbf"  # Without it, Excel garbles accents.
FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r", "\n")  # A spreadsheet runs a CSV cell that starts so.


def rows_of(table: Table, report: Report) -> Iterator[list[object]]:
    return ([_plain(column.of(row)) for column in table.columns] for row in table.rows(report))


def header_of(table: Table) -> list[str]:
    return [column.name for column in table.columns]


def dictionary(tables: Iterable[Table] = TABLES) -> list[Sequence[object]]:
    entries = [(table.name, each.name, each.unit, each.meaning) for table in tables for each in table.columns]
    return [("table", "column", "unit", "meaning"), *entries]


def csv_lines(rows: Rows) -> bytes:
    text = io.StringIO()
    csv.writer(text).writerows(map(_defused, row) for row in rows)
    return text.getvalue().encode()


def write_csv(report: Report) -> bytes:
    return BYTE_ORDER_MARK + csv_lines([header_of(REPETITIONS), *rows_of(REPETITIONS, report)])


def write_dictionary() -> bytes:
    return BYTE_ORDER_MARK + csv_lines(dictionary())


def write_xlsx(report: Report) -> bytes:
    file = io.BytesIO()
    options = {"in_memory": True, "strings_to_formulas": False, "strings_to_urls": False}
    with xlsxwriter.Workbook(file, options | {"default_date_format": "yyyy-mm-dd"}) as book:
        for table in TABLES:
            header = header_of(table)
            widths = [28 if name == "patient" else max(12, len(name) + 4) for name in header]
            _add_sheet(book, table.name.title(), [header, *rows_of(table, report)], widths)
        _add_sheet(book, "Report", [("field", "value"), *_about(report)], [24, 110])
        _add_sheet(book, "Dictionary", dictionary(), [14, 36, 16, 110])
    return file.getvalue()


def _add_sheet(book: xlsxwriter.Workbook, name: str, rows: Sequence[Sequence[object]], widths: Sequence[int]) -> None:
    sheet = book.add_worksheet(name)
    # The library would still take "{=…}" for an array formula.
    sheet.add_write_handler(str, lambda sheet, *cell: sheet.write_string(*cell))
    for number, width in enumerate(widths):
        sheet.set_column(number, number, width)
    sheet.write_row(0, 0, rows[0], book.add_format({"bold": True, "bg_color": "#E6F2F0"}))
    for number, row in enumerate(rows[1:], start=1):
        sheet.write_row(number, 0, row)
    sheet.freeze_panes(1, 0)
    sheet.autofilter(0, 0, len(rows) - 1, len(widths) - 1)


def _about(report: Report) -> Iterator[tuple[str, object]]:
    first_day, last_day = report.period or (None, None)
    yield from [("patient", report.patient.name), ("record_number", report.patient.record_number)]
    yield from [("birth_date", report.patient.birth_date), ("clinic", report.clinic.name)]
    yield from [("from", first_day), ("to", last_day), ("status", report.status.value), ("version", report.version)]
    if report.signature:
        yield from [("signer", report.signature.signer.name), ("signed", moment_text(report.signature.signed_at))]
        yield "sha256", report.sha256
    yield "interpretation", report.interpretation
    yield from (("goal", f"{goal.text} ({goal_state(goal)})") for goal in report.goals)
    yield from [("software", report.software), ("standing", str(STANDING))]


def _plain(value: object) -> object:
    if isinstance(value, float):
        return int(value) if value.is_integer() else round(value, DECIMALS)
    return str(value) or None if isinstance(value, str | UUID) else value


def _defused(value: object) -> object:
    return f"'{value}" if isinstance(value, str) and value.lstrip(" ").startswith(FORMULA_STARTS) else value
