"""Who saw or changed what. A trail gathers what one request or command touched, and then writes it to the log."""

import logging
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from dataclasses import dataclass, field
from typing import Any
from uuid import NAMESPACE_OID, UUID, uuid5

from django.db import OperationalError
from django.forms import model_to_dict

from rehab.clinics.models import Action, Event, Member, Record, Token
from rehab.clinics.records import DELETED, Edit, Place, places_of

logger = logging.getLogger(__name__)

# A player asks for a video in hundreds of ranges, and a page polls. Within one such stretch, they are one line.
REPEAT_S = 300
REPEATING = (Action.VIEW, Action.PLAYBACK, Action.DENIED)
UNREMARKABLE = {("last_login",)}


@dataclass(frozen=True)
class Actor:
    route: str
    member: Member | None = None
    token: Token | None = None
    address: str | None = None


@dataclass
class Subject:
    """One line to be: a patient and whatever of theirs was touched, or a row that belongs to no patient."""

    place: Place  # Of the first row that was touched.
    changes: dict[str, list[str]] = field(default_factory=dict)


class Trail:
    def __init__(self) -> None:
        self.subjects: dict[UUID, Subject] = {}

    def subject_at(self, place: Place) -> Subject:
        return self.subjects.setdefault(place.get("patient") or next(iter(place.values())), Subject(place))

    def write(self, actor: Actor, action: Action | None) -> None:
        """With no `action`, only what was changed. With no subject, one line about the route, such as for a list."""
        events = [_event(actor, action, subject) for subject in self.subjects.values() if action or subject.changes]
        if action and actor.member and not self.subjects:
            events.append(_line(actor, action, clinic_id=actor.member.clinic_id))
        _append(events)


_trail: ContextVar[Trail | None] = ContextVar("trail", default=None)


@contextmanager
def following() -> Iterator[Trail]:
    trail = Trail()
    outer = _trail.set(trail)
    try:
        yield trail
    finally:
        _trail.reset(outer)


@contextmanager
def command(name: str, action: Action | None = None) -> Iterator[None]:
    """Logs what the operator changes within the block, and `action` for each row that is named with `about`."""
    with following() as trail:
        yield
    trail.write(Actor(f"rehab {name}"), action)


def about(*rows: Record) -> None:
    """Names rows that the present request concerns. `access.find` does so by itself."""
    if trail := _trail.get():
        for model in {row._meta.model for row in rows}:
            for place in places_of(model, [row.pk for row in rows if isinstance(row, model)]):
                trail.subject_at(place)


def note(edits: list[Edit], **_: Any) -> None:
    """A receiver of `edited`."""
    if trail := _trail.get():
        for edit in edits:
            if edit.what not in UNREMARKABLE:
                noted = trail.subject_at(edit.place).changes.setdefault(next(iter(edit.place)), [])
                noted += [word for word in edit.what if word not in noted]


def log_account(actor: Actor, action: Action, member: Member, *changed: str) -> None:
    """A line about an account, for what writes no row of ours: signing in, or a change of second factor."""
    place = {"member": member.pk, "clinic": member.clinic_id}
    _append([_event(actor, action, Subject(place, {"member": list(changed)} if changed else {}))])


def _event(actor: Actor, action: Action | None, subject: Subject) -> Event:
    place, changes = subject.place, subject.changes
    kind, pk = next(iter(place.items()))
    if not action or (changes and action != Action.EXPORT):
        action = Action.DELETE if DELETED in changes.get(kind, ()) else Action.CHANGE
    return _line(
        actor, action, clinic_id=place["clinic"], kind=kind, subject=pk, patient=place.get("patient"), changes=changes
    )


def _line(actor: Actor, action: Action, **details: Any) -> Event:
    event = Event(action=action, **vars(actor), **details)
    if action in REPEATING:
        stretch = event.at.timestamp() // REPEAT_S
        same = (stretch, event.member_id, event.token_id, event.address, action, event.route, event.subject)
        event.repeat_key = uuid5(NAMESPACE_OID, repr(same))
    return event


def _append(events: list[Event]) -> None:
    try:
        Event.objects.bulk_create(events, ignore_conflicts=True)
    except OperationalError:  # A full disk must not lock people out of the pages on which they can make room.
        logger.exception("Not in the audit log: %s", [model_to_dict(event) for event in events])
