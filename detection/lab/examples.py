"""Labelled pictures, and the CSV file that lists them: a row a hand, or a bare row for a picture with none."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from io import StringIO
from itertools import groupby, zip_longest
from pathlib import Path

import av
import cv2
import numpy as np

from detection.lab.reading import corners, naming, numbers, read_text, whole
from detection.results import Owner, Pixels, Side
from detection.video import VideoError, is_picture, read_picture

EDGES = ("x1", "y1", "x2", "y2")
COLUMNS = ("file", "frame", "side", "owner", "holding", "clear", *EDGES)
WORDS = {True: "yes", False: "no", None: ""}
ANSWERS = {word: answer for answer, word in WORDS.items()} | {"true": True, "false": False, "1": True, "0": False}
STORED_AREA_PX = 560 * 320  # Room to zoom in by half beyond the detector's input, with thousands of pictures in memory.


@dataclass(frozen=True)
class Label:
    """What is not known is None or `Side.UNKNOWN`, and teaches nothing."""

    box: tuple[float, ...]
    side: Side = Side.UNKNOWN
    owner: Owner | None = None
    holding: bool | None = None
    clear: bool = True  # False for a hand that is doubtful or mostly out of view: neither a hand nor background.
    score: float = 1.0  # How sure a method is of a hand that it found.
    track: int | None = None  # The same in every frame of a video that shows this hand.

    def scaled(self, factor: float) -> Label:
        return replace(self, box=tuple(edge * factor for edge in self.box))


@dataclass(frozen=True)
class Example:
    """A picture, or one frame of a video, with every hand in it."""

    file: Path
    frame: int
    labels: tuple[Label, ...]


type Labelled = tuple[Pixels, tuple[Label, ...]]


def read_examples(listing: Path, root: Path | None = None) -> list[Example]:
    """File names count from `root`, by default the listing's folder."""
    labels: dict[tuple[Path, int], list[Label]] = defaultdict(list)
    for place, row in _rows(listing):
        with naming(place):
            if not row["file"]:
                raise ValueError("no file is named.")
            hands = labels[(root or listing.parent) / row["file"].replace("\\", "/"), whole(row.get("frame") or "0")]
            if any(row.get(column) for column in ("side", *EDGES)):
                hands.append(_label({column: cell.lower() for column, cell in row.items()}))
    return [Example(file, frame, tuple(hands)) for (file, frame), hands in sorted(labels.items())]


def _rows(listing: Path) -> Iterator[tuple[str, dict[str, str]]]:
    """The place and cells of each row under the header, whose marks show how a spreadsheet parted the columns."""
    text = read_text(listing)
    if not (line := re.search(r"^.*\bx1\b.*$", text, re.MULTILINE | re.IGNORECASE)):
        raise ValueError(f"{listing}: no line names the columns: {', '.join(COLUMNS)}.")
    rows = csv.reader(StringIO(text[line.start() :]), delimiter=max(",;\t|", key=line[0].count), skipinitialspace=True)
    above = text.count("\n", 0, line.start())
    with naming(listing, csv.Error):
        header = [cell.strip().lower() for cell in next(rows)]
        table = [(above + rows.line_num, [cell.strip() for cell in cells]) for cells in rows]
        if twice := [column for column in COLUMNS if header.count(column) > 1]:
            raise ValueError(f"two columns are named {twice[0]}.")
    for number, cells in table:
        if any(cells[len(header) :]):
            raise ValueError(f"{listing}, line {number}: there are more cells than columns.")
        if any(cells):
            yield f"{listing}, line {number}", dict(zip_longest(header, cells, fillvalue=""))


def _label(row: dict[str, str]) -> Label:
    return Label(
        box=corners(*numbers(row[edge] for edge in EDGES)),
        side=Side(row["side"] or Side.UNKNOWN),
        owner=Owner(row["owner"]) if row.get("owner") else None,
        holding=ANSWERS[row.get("holding", "")],
        clear=ANSWERS[row.get("clear", "")] is not False,
        track=whole(row["track"]) if row.get("track") else None,
    )


def write_examples(examples: Iterable[Example], listing: Path, root: Path | None = None) -> None:
    with listing.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file, lineterminator="\n")
        rows.writerow(COLUMNS)
        for example in examples:
            place = [example.file.relative_to(root or listing.parent).as_posix(), example.frame]
            hands = [
                [hand.side, hand.owner, WORDS[hand.holding], WORDS[hand.clear], *map(round, hand.box)]
                for hand in example.labels
            ]
            rows.writerows(place + hand for hand in hands or [[""] * (len(COLUMNS) - len(place))])


def load(examples: Iterable[Example]) -> Iterator[Labelled]:
    """The RGB pixels of each example, in order. A video is decoded once if its examples are together."""
    for file, group in groupby(examples, key=lambda example: example.file):
        wanted = {example.frame: example.labels for example in group}
        with naming(file, VideoError, av.FFmpegError):
            for index, pixels in _frames(file, set(wanted)):
                yield pixels, wanted.pop(index)
            if wanted:
                raise ValueError(f"frame {min(wanted)} is labelled, but the file ends before it.")


def _frames(file: Path, wanted: set[int]) -> Iterator[tuple[int, Pixels]]:
    if is_picture(file):
        yield from [(0, read_picture(file))] if 0 in wanted else []
        return
    with av.open(file) as video:
        for index, frame in zip(range(max(wanted) + 1), video.decode(video=0), strict=False):
            if index in wanted:
                yield index, frame.to_ndarray(format="rgb24").astype(np.uint8, copy=False)


def store(pictures: Iterable[Labelled], folder: Path) -> None:
    """Writes shrunken pictures and their `labels.csv`: a folder to train on."""
    folder.mkdir(parents=True, exist_ok=True)
    examples = []
    for index, (pixels, labels) in enumerate(pictures):
        factor = min(1.0, (STORED_AREA_PX / (pixels.shape[0] * pixels.shape[1])) ** 0.5)
        small = cv2.resize(pixels, None, fx=factor, fy=factor, interpolation=cv2.INTER_AREA)
        file = folder / f"{index:05}.jpg"
        cv2.imwrite(str(file), cv2.cvtColor(small, cv2.COLOR_RGB2BGR))
        examples.append(Example(file, 0, tuple(label.scaled(factor) for label in labels)))
    write_examples(examples, folder / "labels.csv")
