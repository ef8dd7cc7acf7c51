"""A GoPro cuts a long recording into files, and numbers them in their names."""

import re
from collections.abc import Iterable
from dataclasses import dataclass

# GOPR1234, GP011234 on a Hero 4 or 5; GH011234 (GX for HEVC) later. A copy may have gained " (1)" or " - Copy".
NAME = re.compile(r"(?:GOPR|G([PHX])(0[1-9]|[1-9]\d))(\d{4})(?:\D.*)?", re.ASCII | re.IGNORECASE)


@dataclass(frozen=True)
class Chapter:
    series: str = ""  # Empty for a file that stands alone. Cameras reuse their numbers.
    position: int = 0


def chapter_of(file_name: str) -> Chapter:
    if not (parts := NAME.fullmatch(file_name)):
        return Chapter()
    kind, number = (parts[1] or "P").upper(), int(parts[2] or 0)
    return Chapter(f"G{kind}{parts[3]}", number if kind == "P" else number - 1)


def missing_chapters(positions: Iterable[int]) -> list[int]:
    """Counted from 1, as people do. Names cannot show that the last one is missing."""
    present = set(positions)
    return [position + 1 for position in range(max(present, default=0)) if position not in present]
