"""The words that the review page's scripts put together, in the reader's language."""

from typing import Any

from django.utils.translation import gettext as _

from detection.grasps.values import Reason
from rehab.patients.models import StandardExercise
from rehab.review.doubts import Doubt
from rehab.review.models import Action, Grasp, Hand, Outcome, Standing
from rehab.review.ranges import RangeKind


def words() -> dict[str, Any]:
    return {
        "actions": dict(Action.choices),
        "doubts": dict(Doubt.choices),
        "grasps": dict(Grasp.choices),
        "hands": dict(Hand.choices),
        "names": dict(StandardExercise.choices),
        "outcomes": dict(Outcome.choices),
        "ranges": dict(RangeKind.choices),
        "standings": dict(Standing.choices),
        "reasons": {reason: _(reason.label) for reason in Reason},
        "events": {"start_s": _("Start"), "contact_s": _("Contact"), "release_s": _("Release"), "end_s": _("Rest")},
        "measures": {
            "time_s": _("Repetition time"),
            "reach_s": _("Reach"),
            "hold_s": _("Hold"),
            "return_s": _("Return"),
            "opening": _("Opening, in palms*"),
            "sparc": _("Smoothness, SPARC*"),
        },
        "all_confirmed": _("Every exercise is confirmed"),
        "cut_off": _("Cut off"),
        "failed": _("The server could not save this. Try again."),
        "machine": _("The analysis alone: count {count}, median time {time}"),
        "mark": _("Mark: {event}"),
        "mark_later": _("Move on in the video first: each mark comes after the last."),
        "no_curves": _("The curves could not be loaded"),
        "not_found": _("Hand not found"),
        "notes_unsaved": _("The notes have not been saved yet. See the message beside them."),
        "offline": _("No connection to the server. This was not saved."),
        "page": _("{first}–{last} of {total}"),
        "play": _("Play repetition {number}"),
        "prescribed": _("{count} prescribed"),
        "reload": _("Reload the page to see it."),
        "repetition": _("Repetition {number} · {exercise}"),
        "saved": _("Saved"),
        "seconds": _("{value} s"),
        "signed_out": _("You have been signed out, so this was not saved. Reload the page to sign in."),
        "still_elsewhere": _("Unconfirmed exercises in the session's other recordings: {count}."),
        "still_to_check": _("Still to check in this recording: {count}."),
        "success": _("{count} of {attempts}"),
        "the_machine": _("Automatic"),
        "to_check": _("{count} to check"),
        "to_confirm": _("{count} to confirm"),
        "undo": _("Undo: {action} ({author})"),
        "unnamed": _("Unnamed exercise"),
    }
