"""The formats that a report can be written in."""

from collections.abc import Callable
from dataclasses import dataclass

from pydantic import TypeAdapter

from rehab.reports.report import Report
from rehab.reports.table import write_csv


@dataclass(frozen=True)
class Format:
    content_type: str
    suffix: str
    write: Callable[[Report], bytes]


FORMATS = {
    "json": Format("application/json", ".json", TypeAdapter(Report).dump_json),
    "csv": Format("text/csv; charset=utf-8", ".csv", write_csv),
}
