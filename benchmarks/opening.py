"""Hand opening with the usual poses, against that with a pose on every frame."""

from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory
from unittest.mock import patch

import numpy as np

from benchmarks.grasps import phantom
from benchmarks.grasps.bench import Bench
from benchmarks.grasps.clips import SPLITS, clips_of
from detection.grasps.measures import peak_opening
from detection.grasps.paths import follow
from detection.hands import landmarks
from detection.hands.detect import WEIGHTS
from detection.phantom.script import Script
from detection.results import Analysis, Side

WINDOW_S = 1.0  # about a reach
EXERCISES = 10

Span = tuple[Side, float, float]


def reaches(analysis: Analysis) -> list[Span]:
    found = analysis.repetitions
    return [(each.side, each.start_s, each.contact_s) for each in found if each.start_s is not None and each.contact_s]


def windows(analysis: Analysis) -> list[Span]:
    starts_s = np.arange(0, analysis.duration_s - WINDOW_S, WINDOW_S).tolist()
    return [(side, start_s, start_s + WINDOW_S) for side in (Side.LEFT, Side.RIGHT) for start_s in starts_s]


def peak(analysis: Analysis, span: Span) -> float:
    return peak_opening(follow(analysis.frames, analysis.hands, *span)).value or np.nan


def errors(usual: Analysis, dense: Analysis, spans: list[Span]) -> list[float]:
    return [peak(usual, span) / peak(dense, span) - 1 for span in spans]


def charted_error(usual: Analysis, dense: Analysis) -> float:
    """Of the figure in a report, which is the median over the reaches."""
    few, many = (np.nanmedian([peak(analysis, span) for span in reaches(dense)]) for analysis in (usual, dense))
    return float(few / many - 1)


def both_ways(folder: Path, videos: list[Path]) -> list[tuple[Analysis, Analysis]]:
    usual = [Bench(folder, WEIGHTS).analysis(video) for video in videos]
    with patch.multiple(landmarks, INTERVAL_S=0.001, STILL_SHARE=0):
        dense = [Bench(folder / "every-frame", WEIGHTS).analysis(video) for video in videos]
    return list(zip(usual, dense, strict=True))


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=SPLITS)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep videos and observations here, and reuse them")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder, first_seed = options.keep or Path(scratch), phantom.TEST_SEEDS[0]
        scripts = map(Script.random, range(first_seed, first_seed + EXERCISES))
        real = both_ways(folder, clips_of(options.split))
        rendered = both_ways(folder, [phantom.video(Bench(folder, WEIGHTS), script) for script in scripts])

    rows = {
        "Each real reach": [error for few, many in real for error in errors(few, many, reaches(many))],
        "Each second of each real hand": [error for few, many in real for error in errors(few, many, windows(many))],
        "Each synthetic reach": [error for few, many in rendered for error in errors(few, many, reaches(many))],
        "Each synthetic exercise, as charted": [charted_error(*pair) for pair in rendered],
    }
    print("| Peak opening in | n | Mean difference | Median size of it | Within 5% |\n|" + " --- |" * 5)
    for name, found in rows.items():
        sizes = np.abs(known := np.array(found)[np.isfinite(found)])
        print(f"| {name} | {len(sizes)} | {known.mean():.1%} | {np.median(sizes):.1%} | {(sizes <= 0.05).mean():.0%} |")


if __name__ == "__main__":
    main()
