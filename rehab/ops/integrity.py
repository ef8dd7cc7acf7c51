"""Whether the stored files are the ones that the database names, and still as they were written."""

import time
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import suppress
from dataclasses import dataclass, field
from datetime import timedelta

from django.apps import apps
from django.core.files.storage import default_storage
from django.db.models import Model
from django.utils import timezone

from rehab.recordings import storage

# A file is stored a moment before its row is committed, and deleted a moment after its row has gone.
SETTLE_S = 2
ABANDONED_AFTER = timedelta(hours=1)


@dataclass
class Findings:
    checked: int = 0
    missing: set[str] = field(default_factory=set)
    damaged: set[str] = field(default_factory=set)
    orphaned: set[str] = field(default_factory=set)

    def lines(self) -> list[str]:
        kinds = {"missing": self.missing, "damaged": self.damaged, "orphaned": self.orphaned}
        return [f"{kind}: {name}" for kind, names in kinds.items() for name in sorted(names)]


def named_files(models: Iterable[type[Model]] | None = None) -> set[str]:
    return {name for model in models or apps.get_models() for name in storage.names_in(model._base_manager.all())}


def check(names: Collection[str], read: Callable[[str], Iterable[bytes]]) -> Findings:
    findings = Findings(checked=len(names))
    for name in names:
        try:
            if not storage.intact(name, read(name)):
                findings.damaged.add(name)
        except FileNotFoundError:
            findings.missing.add(name)
    return findings


def verify() -> Findings:
    """Reads every file. It may run while the app is in use."""
    named = named_files()
    findings = check(named, storage.read)
    if findings.missing or set(_stored()) - named:
        stored = set(_stored())
        time.sleep(SETTLE_S)
        named = named_files()
        findings.missing &= named
        findings.orphaned = {name for name in stored - named if default_storage.exists(name)}
    return findings


def remove_orphans(findings: Findings) -> int:
    """Leaves recent ones, which an upload may be about to name. Returns how many it removed."""
    limit = timezone.now() - ABANDONED_AFTER
    old = {name for name in findings.orphaned if default_storage.get_modified_time(name) < limit}
    storage.delete(old)
    findings.orphaned -= old
    return len(old)


def _stored(folder: str = "") -> Iterator[str]:
    with suppress(FileNotFoundError):  # Nothing has been stored yet.
        folders, files = default_storage.listdir(folder)
        yield from (folder + name for name in files)
        for inner in folders:
            yield from _stored(f"{folder}{inner}/")
