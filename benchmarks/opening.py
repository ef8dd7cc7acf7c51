"""Hand opening with the usual poses, against that with a pose on every frame."""

from argparse import ArgumentParser
from collections.abc import Callable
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
EVERY_FRAME = {"INTERVAL_S": 0.001, "STILL_SHARE": 0}
NUDGED = {"CROP_OF_BOX": 1.02 * landmarks.CROP_OF_BOX}  # Shows how well the reference agrees with itself.

type Span = tuple[Side, float, float]


def reaches(analysis: Analysis) -> list[Span]:
    found = analysis.repetitions
    return [(each.side, each.start_s, each.contact_s) for each in found if each.start_s is not None and each.contact_s]


def windows(analysis: Analysis) -> list[Span]:
    starts_s = np.arange(0, analysis.duration_s - WINDOW_S, WINDOW_S).tolist()
    return [(side, start_s, start_s + WINDOW_S) for side in (Side.LEFT, Side.RIGHT) for start_s in starts_s]


def peak(analysis: Analysis, span: Span) -> float:
    return peak_opening(follow(analysis.frames, analysis.hands, *span)).value or np.nan


def errors(pairs: list[tuple[Analysis, Analysis]], spans: Callable[[Analysis], list[Span]]) -> list[float]:
    return [peak(usual, span) / peak(dense, span) - 1 for usual, dense in pairs for span in spans(dense)]


def charted_error(usual: Analysis, dense: Analysis) -> float:
    """Of the figure in a report, which is the median over the reaches."""
    few, many = (np.nanmedian([peak(analysis, span) for span in reaches(dense)]) for analysis in (usual, dense))
    return float(few / many - 1)


def analyses(folder: Path, videos: list[Path], **settings: float) -> list[Analysis]:
    """With these of the landmarker's constants changed."""
    with patch.dict(vars(landmarks), settings):
        return [Bench(folder, WEIGHTS).analysis(video) for video in videos]


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=SPLITS)
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep videos and observations here, and reuse them")
    options = parser.parse_args()
    with TemporaryDirectory() as scratch:
        folder, first_seed = options.keep or Path(scratch), phantom.TEST_SEEDS[0]
        scripts = map(Script.random, range(first_seed, first_seed + EXERCISES))
        clips, exercises = clips_of(options.split), [phantom.video(Bench(folder, WEIGHTS), each) for each in scripts]
        dense = analyses(folder / "every-frame", clips, **EVERY_FRAME)
        real = list(zip(analyses(folder, clips), dense, strict=True))
        nudged = list(zip(analyses(folder / "nudged", clips, **EVERY_FRAME | NUDGED), dense, strict=True))
        dense = analyses(folder / "every-frame", exercises, **EVERY_FRAME)
        rendered = list(zip(analyses(folder, exercises), dense, strict=True))

    rows = {
        "Each real reach": errors(real, reaches),
        "The same, from every frame but with a crop 2% wider": errors(nudged, reaches),
        "Each second of each real hand": errors(real, windows),
        "Each synthetic reach": errors(rendered, reaches),
        "Each synthetic exercise, as charted": [charted_error(*pair) for pair in rendered],
    }
    print("| Peak opening in | n | Mean difference | Median size of it | Within 5% |\n|" + " --- |" * 5)
    for name, found in rows.items():
        sizes = np.abs(known := np.array(found)[np.isfinite(found)])
        print(f"| {name} | {len(sizes)} | {known.mean():.1%} | {np.median(sizes):.1%} | {(sizes <= 0.05).mean():.0%} |")


if __name__ == "__main__":
    main()
