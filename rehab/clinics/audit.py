"""Who saw or changed what."""

from contextvars import ContextVar

from rehab.clinics.models import Record

_subjects: ContextVar[list[Record] | None] = ContextVar("subjects", default=None)


def about(*rows: Record) -> None:
    """Names rows that the present request concerns. `access.find` does so by itself."""
    if (subjects := _subjects.get()) is not None:
        subjects.extend(rows)
