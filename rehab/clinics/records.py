"""The base of every row that a clinic owns. It announces each write, so that no service can forget to."""

from collections.abc import Collection, Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass
from functools import cache
from typing import Any, ClassVar, Self
from uuid import UUID, uuid4

from django.db import models, transaction
from django.dispatch import Signal

# The ids of a row and of all that it belongs to, by model name: {"session": …, "patient": …, "clinic": …}.
type Place = dict[str, UUID]

ADDED, DELETED = "added", "deleted"


@dataclass(frozen=True)
class Edit:
    """A write to one row. A row that moved gives two: where it was, and where it is."""

    place: Place
    what: tuple[str, ...]  # The names of the fields, or ADDED, or DELETED.
    moved: bool = False


edited = Signal()  # Sent by the model, with `edits`, inside the transaction that makes them.


class RecordQuerySet[R: Record](models.QuerySet[R]):
    def update(self, **values: Any) -> int:
        with _announcing(self.model, self.values_list("pk", flat=True), values):
            return super().update(**values)

    def bulk_create(self, objs: Iterable[R], *args: Any, **options: Any) -> list[R]:
        rows = list(objs)
        with _announcing(self.model, [row.pk for row in rows], options.get("update_fields") or ()):
            return super().bulk_create(rows, *args, **options)


class Record(models.Model):
    """A row that belongs to one clinic, under an id that cannot be guessed."""

    # The lookup from this model to its clinic, by which `access` filters.
    clinic_path: ClassVar[str]
    # False for bookkeeping that changes by the second, and that neither the audit log nor a poller should hear of.
    announced: ClassVar[bool] = True

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    objects: ClassVar[models.Manager[Self]] = RecordQuerySet.as_manager()

    class Meta:
        abstract = True

    def __str__(self) -> str:
        """By id alone, so that no patient's name reaches a log."""
        return f"{self._meta.verbose_name} {self.pk}"

    def save(self, *args: Any, **options: Any) -> None:
        with _announcing(type(self), [self.pk], options.get("update_fields")):
            super().save(*args, **options)


def places_of(model: type[Record], pks: Collection[UUID]) -> list[Place]:
    return [_place(model, row) for row in _read(model, pks).values()]


def announce_deletion(sender: type[Record], instance: Record, origin: Any, **_: Any) -> None:
    """A receiver of `pre_delete`, which alone hears of the rows that a deletion takes with it."""
    taken_along = getattr(origin, "model", type(origin)) is not sender
    if taken_along and sender.clinic_path.count("__") > 1:
        return  # One of the thousands of parts of a patient's sessions, which are themselves announced.
    edited.send(sender, edits=[Edit(place, (DELETED,)) for place in places_of(sender, [instance.pk])])


@contextmanager
def _announcing(model: type[Record], pks: Iterable[UUID], written: Collection[str] | None) -> Iterator[None]:
    """Compares only the fields that are `written`, as others can be large. None is all of them."""
    if not model.announced:
        yield
        return
    fields = [field.name for field in model._meta.concrete_fields]
    if written is not None:
        fields = [name for name in fields if name in written or f"{name}_id" in written]
    with transaction.atomic(savepoint=False):
        pks = list(pks)
        before = _read(model, pks, *fields)
        yield
        edits = []
        for pk, row in _read(model, pks, *fields).items():
            if pk not in before:
                edits.append(Edit(_place(model, row), (ADDED,)))
            elif changed := tuple(name for name in fields if row[name] != before[pk][name]):
                old, new = _place(model, before[pk]), _place(model, row)
                edits += [Edit(new, changed)] if old == new else [Edit(old, changed, True), Edit(new, changed, True)]
        edited.send(model, edits=edits)


def _read(model: type[Record], pks: Collection[UUID], *fields: str) -> dict[UUID, dict[str, Any]]:
    rows = model._base_manager.filter(pk__in=pks).order_by().values(*{*_lookups(model).values(), *fields})
    return {row["id"]: row for row in rows}


def _place(model: type[Record], row: dict[str, Any]) -> Place:
    return {name: row[lookup] for name, lookup in _lookups(model).items()}


@cache
def _lookups(model: Any) -> dict[str, str]:
    """The lookup from this model to itself and to each model on its `clinic_path`, nearest first."""
    lookups, steps = {model._meta.model_name: "id"}, model.clinic_path.split("__")
    for count, step in enumerate(steps, 1):
        if model := model._meta.get_field(step).related_model:
            lookups[model._meta.model_name] = "__".join(steps[:count])
    return lookups
