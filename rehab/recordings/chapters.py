"""A GoPro cuts a long recording into files, and numbers them in their names."""

import datetime
import re
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from detection.video import MAX_DURATION_S

# GOPR1234, GP011234 on a Hero 4 or 5; GH011234 (GX for HEVC) later. A copy may have gained " (1)" or " - Copy".
NAME = re.compile(r"(?:GOPR|G([PHX])(0[1-9]|[1-9]\d))(\d{4})(?:\D.*)?", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class Chapter:
    series: str = ""  # Empty for a file that stands alone.
    position: int = 0


class CameraFile(Protocol):
    @property
    def name(self) -> str: ...
    @property
    def recorded_at(self) -> datetime.datetime | None: ...


def chapter_of(file_name: str) -> Chapter:
    if not (parts := NAME.fullmatch(file_name)):
        return Chapter()
    kind, number = (parts[1] or "P").upper(), int(parts[2] or 0)
    return Chapter(f"G{kind}{parts[3]}", number if kind == "P" else number - 1)


def position_of(file: CameraFile) -> int:
    return chapter_of(file.name).position


def into_takes[F: CameraFile](files: Iterable[F]) -> list[list[F]]:
    """Sorts files into recordings, each with its chapters in order."""
    by_series: defaultdict[str, list[list[F]]] = defaultdict(list)
    for file in sorted(files, key=position_of):
        series = chapter_of(file.name).series
        fitting = [take for take in by_series[series] if belongs(file, take)] if series else []
        if fitting:
            min(fitting, key=lambda take: _apart_s(file, take[-1])).append(file)
        else:
            by_series[series].append([file])
    return [take for takes in by_series.values() for take in takes]


def belongs(file: CameraFile, take: Sequence[CameraFile]) -> bool:
    """Whether it is a chapter that a take of its series lacks. Cameras reuse their numbers, so clocks must agree."""
    return all(position_of(file) != position_of(other) and _apart_s(file, other) <= MAX_DURATION_S for other in take)


def missing_chapters(positions: Iterable[int], *, last: int = 0) -> list[int]:
    """Counted from 1, as people do. Names cannot show that the last one is missing, but `last` can."""
    present = set(positions)
    return [position + 1 for position in range(max([last, *present]) + 1) if position not in present]


def _apart_s(one: CameraFile, other: CameraFile) -> float:
    return abs((one.recorded_at - other.recorded_at).total_seconds()) if one.recorded_at and other.recorded_at else 0
