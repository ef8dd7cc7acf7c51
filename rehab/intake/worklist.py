"""The sessions that wait for something."""

from collections.abc import Sequence
from typing import Any
from uuid import UUID

from django.db import models
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext_lazy as _

from rehab.analysis.models import UNFINISHED, Job, Status
from rehab.analysis.progress import with_status
from rehab.recordings.models import Session
from rehab.reports.flags import sessions_to_sign


class Pile(models.TextChoices):
    PROCESSING = "processing", _("Processing")
    FAILED = "failed", _("Failed")
    TO_REVIEW = "to_review", _("To review")
    TO_SIGN = "to_sign", _("To sign")


def pile_of(sessions: QuerySet[Session], pile: Pile) -> QuerySet[Session]:
    """No session is in two piles. One that failed leaves its pile when it has been marked by hand and reviewed."""
    at_rest = sessions.exclude(pk__in=_with_job(*UNFINISHED))
    match pile:
        case Pile.PROCESSING:
            return _among(sessions, _with_job(*UNFINISHED))
        case Pile.FAILED:
            return _among(at_rest.filter(reviewed_at=None), _with_job(Status.FAILED))
        case Pile.TO_REVIEW:
            return at_rest.filter(reviewed_at=None).exclude(pk__in=_with_job(Status.FAILED))
        case Pile.TO_SIGN:
            return sessions_to_sign(at_rest)


def in_status(sessions: QuerySet[Session], status: Status) -> QuerySet[Session]:
    """Agrees with `with_status`, without working out the status of every session."""
    precedence = [Status.RUNNING, Status.QUEUED, Status.FAILED, Status.DONE]
    if stronger := precedence[: precedence.index(status)]:
        sessions = sessions.exclude(pk__in=_with_job(*stronger))
    return sessions if status == Status.DONE else _among(sessions, _with_job(status))


def in_full(ids: Sequence[UUID]) -> list[Session]:
    """These sessions, with their status, patient and files. A status takes subqueries, so page first."""
    found = with_status(Session.objects.select_related("patient").prefetch_related("recordings__files")).in_bulk(ids)
    return [found[pk] for pk in ids if pk in found]


def _with_job(*statuses: Status) -> QuerySet[Job, Any]:
    """The ids of the sessions that have a recording whose latest job stands so."""
    later = Job.objects.filter(recording=OuterRef("recording"), created_at__gt=OuterRef("created_at"))
    return Job.objects.filter(~Exists(later), status__in=statuses).values("recording__session")


def _among(sessions: QuerySet[Session], few: QuerySet[Job, Any]) -> QuerySet[Session]:
    """Written so that the database starts from the few, and not from all of the clinic's sessions."""
    return Session.objects.filter(Exists(sessions.filter(pk=OuterRef("pk"))), pk__in=few)
