"""Where signed reports and their sessions have drifted apart. It is worked out when asked, so it is never stale."""

import datetime
from collections.abc import Iterable
from dataclasses import dataclass
from typing import Any
from uuid import UUID

from django.db import models
from django.db.models import Case, Exists, F, OuterRef, Prefetch, Q, QuerySet, Value, When
from django.utils.translation import gettext_lazy as _

from rehab.recordings.models import Session
from rehab.reports.models import Citation, ProgressReport, ReportStatus


class Drift(models.TextChoices):
    CORRECTED = "corrected", _("was corrected after signing")
    MOVED = "moved", _("was moved to another patient")
    DELETED = "deleted", _("was deleted")


@dataclass(frozen=True)
class Flag:
    session: UUID | None
    date: datetime.date
    cause: Drift


def with_flags(reports: QuerySet[ProgressReport]) -> QuerySet[ProgressReport]:
    """For lists: `flags_of` then needs no query, and the frozen JSON is not read."""
    return reports.defer("frozen").prefetch_related(Prefetch("citations", _drifted(), to_attr="drifted"))


def flags_of(report: ProgressReport) -> list[Flag]:
    """A report that was replaced or withdrawn needs no more attention."""
    if report.status != ReportStatus.SIGNED:
        return []
    drifted: Iterable[Any] = report.drifted if hasattr(report, "drifted") else _drifted().filter(report=report)
    return [Flag(each.session_id, each.date, Drift(each.cause)) for each in drifted]


def flagged(reports: QuerySet[ProgressReport]) -> QuerySet[ProgressReport]:
    return reports.filter(Exists(_drifted().filter(report=OuterRef("pk"))), status=ReportStatus.SIGNED)


def sessions_to_sign(sessions: QuerySet[Session]) -> QuerySet[Session]:
    """Those that are reviewed, and in no signed report of their patient."""
    cited = Citation.objects.filter(
        session=OuterRef("pk"), report__patient=OuterRef("patient"), report__status=ReportStatus.SIGNED
    )
    return sessions.filter(~Exists(cited), reviewed_at__isnull=False)


def _drifted() -> QuerySet[Citation]:
    first_correction = Q(corrected_at=None, session__corrected_at__isnull=False)
    cause = Case(
        When(session=None, then=Value(Drift.DELETED.value)),
        When(~Q(session__patient=F("report__patient")), then=Value(Drift.MOVED.value)),
        When(first_correction | Q(session__corrected_at__gt=F("corrected_at")), then=Value(Drift.CORRECTED.value)),
    )
    return Citation.objects.annotate(cause=cause).filter(cause__isnull=False)
