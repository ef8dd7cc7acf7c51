"""The sessions that wait for something."""

from django.db import models
from django.db.models import Exists, OuterRef, QuerySet
from django.utils.translation import gettext_lazy as _

from rehab.analysis.models import UNFINISHED, Job, Status
from rehab.recordings.models import Session
from rehab.reports.flags import sessions_to_sign


class Pile(models.TextChoices):
    PROCESSING = "processing", _("Processing")
    FAILED = "failed", _("Failed")
    TO_REVIEW = "to_review", _("To review")
    TO_SIGN = "to_sign", _("To sign")


def pile_of(sessions: QuerySet[Session], pile: Pile) -> QuerySet[Session]:
    """No session is in two piles. One that failed leaves its pile when it has been marked by hand and reviewed."""
    # Starting from the few jobs that are not done keeps this quick, however many sessions there are.
    busy = Job.objects.filter(status__in=UNFINISHED).values("recording__session")
    later = Job.objects.filter(recording=OuterRef("recording"), created_at__gt=OuterRef("created_at"))
    failed = Job.objects.filter(~Exists(later), status=Status.FAILED).values("recording__session")
    at_rest = sessions.exclude(pk__in=busy)
    match pile:
        case Pile.PROCESSING:
            return sessions.filter(pk__in=busy)
        case Pile.FAILED:
            return at_rest.filter(pk__in=failed, reviewed_at=None)
        case Pile.TO_REVIEW:
            return at_rest.filter(reviewed_at=None).exclude(pk__in=failed)
        case Pile.TO_SIGN:
            return sessions_to_sign(at_rest)
