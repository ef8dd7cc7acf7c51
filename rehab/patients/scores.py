"""Totals of clinical tests, as a clinician types them."""

import datetime
import re
import unicodedata
from decimal import Decimal

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from rehab.clinics.models import Member
from rehab.patients.dates import check_past
from rehab.patients.instruments import SCALES, Instrument, Scale
from rehab.patients.models import Patient, Score, Sides

# Three digits after the mark could be thousands, and no test is read that finely.
NUMBER = re.compile(r"\d{1,6}([.,]\d{0,2})?|[.,]\d{1,2}", re.ASCII)


def add_score(
    *,
    patient: Patient,
    member: Member,
    instrument: str,
    date: datetime.date,
    side: str,
    value: str = "",
    unable: bool = False,
    finger: str = "",
) -> Score:
    """`value` is the text as typed, with a decimal point or comma. It is left empty when the patient was `unable`."""
    scale = SCALES[Instrument(instrument)]
    check_past(date=date)
    if scale.one_hand and side == Sides.BOTH:
        raise ValidationError({"side": _("This test scores one hand at a time.")})
    if instrument != Instrument.ACTIVE_MOTION:
        finger = ""
    elif not finger:
        raise ValidationError({"finger": _("Name the finger.")})
    if unable == bool(value.strip()):
        raise ValidationError({"value": _("Give either a score or “unable”.")})
    total = None if unable else _read(value, scale)
    return patient.scores.create(
        instrument=instrument, date=date, side=side, finger=finger, value=total, recorded_by=member
    )


def _read(typed: str, scale: Scale) -> Decimal:
    text = unicodedata.normalize("NFKC", typed).strip()
    if not NUMBER.fullmatch(text):
        raise ValidationError({"value": _("Give a number with at most two decimals, such as 12.5 or 12,5.")})
    value = Decimal(text.replace(",", "."))
    if not scale.lowest <= value <= scale.highest:
        raise ValidationError({"value": _("This test runs from %(lowest)d to %(highest)d.") % vars(scale)})
    if scale.whole and value % 1:
        raise ValidationError({"value": _("This test is scored in whole numbers.")})
    return value
