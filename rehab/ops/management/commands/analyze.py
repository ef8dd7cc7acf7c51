"""Analyse videos or still pictures, with no database."""

import sys
from argparse import ArgumentParser
from collections import Counter
from pathlib import Path
from typing import Any

from django.core.management.base import BaseCommand, CommandError
from tqdm import tqdm

from detection.batch import analyze_file
from detection.models import ModelError, mediapipe
from detection.models.device import chosen_device
from detection.results import Analysis
from detection.video import VideoError, is_picture, probe

BAR = "{desc}: {percentage:3.0f}%|{bar}| {n:.0f} s of video [{elapsed}, {remaining} left]"


class Command(BaseCommand):
    help = __doc__

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.add_argument("files", nargs="+", type=Path, metavar="FILE")
        parser.add_argument("--out", required=True, type=Path, metavar="DIR", help="results go to DIR/<file's stem>/")
        parser.add_argument("--annotated", action="store_true", help="also write a copy with the hands drawn on it")

    def handle(self, *, files: list[Path], out: Path, annotated: bool, **_: Any) -> None:
        try:
            chosen_device()
            mediapipe.fetch()
        except ModelError as error:
            raise CommandError(error) from error

        done: dict[str, Path] = {}
        for file in (files := list(dict.fromkeys(files))):
            try:
                if earlier := done.get(file.stem.casefold()):
                    raise VideoError(f"Its results would replace those of {earlier}. Give it another --out.")
                analysis = _analyze(file, out / file.stem, annotated)
            except (VideoError, OSError) as error:
                self.stderr.write(f"{file}: {error}")
            else:
                done[file.stem.casefold()] = file
                self.stdout.write(f"{file}: {_findings(analysis)}, in {out / file.stem}")
        if len(done) < len(files):
            sys.exit(1)


def _analyze(file: Path, out: Path, annotated: bool) -> Analysis:
    if is_picture(file):
        return analyze_file(file, out, annotated=annotated)
    with tqdm(desc=file.name, total=probe(file).duration_s, bar_format=BAR, leave=False, disable=None) as bar:

        def show(done_s: float) -> None:
            bar.update(min(done_s, bar.total or done_s) - bar.n)

        return analyze_file(file, out, annotated=annotated, progress=show)


def _findings(analysis: Analysis) -> str:
    if len(analysis.frames) == 1:
        return f"{len(analysis.hands)} hand(s)"
    counts = Counter(f"{each.side}{' (partial)' if each.partial else ''}" for each in analysis.repetitions)
    return "repetitions: " + (", ".join(f"{count} {kind}" for kind, count in sorted(counts.items())) or "none found")
