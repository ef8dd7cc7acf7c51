"""The clinical tests whose totals can be typed in."""

from dataclasses import dataclass

from django.db import models
from django.utils.translation import gettext_lazy as _
from django_stubs_ext import StrOrPromise


class Instrument(models.TextChoices):
    ARAT = "arat", _("Action Research Arm Test")
    FUGL_MEYER = "fugl_meyer", _("Fugl-Meyer, upper extremity")
    BOX_AND_BLOCK = "box_and_block", _("Box and Block")
    NINE_HOLE_PEG = "nine_hole_peg", _("Nine Hole Peg")
    GRIP_STRENGTH = "grip_strength", _("Grip strength")
    QUICKDASH = "quickdash", _("QuickDASH")
    PAIN = "pain", _("Pain")
    ACTIVE_MOTION = "active_motion", _("Total active motion")


@dataclass(frozen=True)
class Scale:
    unit: StrOrPromise
    ucum: str
    highest: int
    lowest: int = 0
    whole: bool = False
    lower_is_better: bool = False
    one_hand: bool = True  # False where the patient answers for both arms at once.


SCALES = {
    Instrument.ARAT: Scale(_("points"), "{score}", 57, whole=True),
    Instrument.FUGL_MEYER: Scale(_("points"), "{score}", 66, whole=True),
    Instrument.BOX_AND_BLOCK: Scale(_("blocks"), "{blocks}", 150, whole=True),  # The box holds 150.
    Instrument.QUICKDASH: Scale(_("points"), "{score}", 100, lower_is_better=True, one_hand=False),
    Instrument.PAIN: Scale(_("of 10"), "{score}", 10, lower_is_better=True, one_hand=False),
    # These three have no top score. Their bounds only catch a slip of the keyboard.
    Instrument.NINE_HOLE_PEG: Scale(_("s"), "s", 999, lowest=1, lower_is_better=True),
    Instrument.GRIP_STRENGTH: Scale(_("kg"), "kg", 150),
    Instrument.ACTIVE_MOTION: Scale(_("degrees"), "deg", 360),
}
