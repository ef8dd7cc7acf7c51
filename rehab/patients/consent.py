"""Consent is given for each purpose apart, and can be revoked at any time."""

import datetime

from django.core.exceptions import ValidationError
from django.db.models import QuerySet
from django.utils import timezone
from django.utils.translation import gettext as _

from rehab.clinics.models import Member
from rehab.patients.dates import check_past
from rehab.patients.models import Consent, Patient, Purpose


def give_consent(*, patient: Patient, purpose: str, member: Member, given_on: datetime.date | None = None) -> Consent:
    """A consent that is already in force stays as it is."""
    check_past(given_on=given_on)
    details = {"given_on": given_on or timezone.localdate(), "recorded_by": member}
    return patient.consents.get_or_create(purpose=purpose, revoked_on=None, defaults=details)[0]


def revoke_consent(consent: Consent, *, revoked_on: datetime.date | None = None) -> Consent:
    check_past(revoked_on=revoked_on)
    if revoked_on and revoked_on < consent.given_on:
        raise ValidationError({"revoked_on": _("This date is before the consent was given.")})
    if not consent.revoked_on:
        consent.revoked_on = revoked_on or max(consent.given_on, timezone.localdate())
        consent.save(update_fields=["revoked_on"])
    return consent


def consenting(patients: QuerySet[Patient], purpose: Purpose) -> QuerySet[Patient]:
    return patients.filter(pk__in=Consent.objects.filter(purpose=purpose, revoked_on=None).values("patient"))
