"""Analysis with no database: a file in, a folder of results out."""

import csv
import json
from collections.abc import Callable
from dataclasses import asdict
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from detection.hands.detect import WEIGHTS
from detection.overlay import write_annotated, write_annotated_picture
from detection.pipeline import interpret, observe, observe_picture
from detection.results import FORMAT, Analysis, Floats
from detection.video import Piece, is_picture, read_picture

HANDS_COLUMNS = [
    *("frame", "time_s", "track", "side", "owner", "score", "x1", "y1", "x2", "y2", "filled"),
    *(f"landmark{point}_{axis}" for point in range(21) for axis in "xy"),
    *(f"world{point}_{axis}" for point in range(21) for axis in "xyz"),
]
RESULT_FILES = ("hands.csv", "playback.mp4", "annotated.mp4", "annotated.jpg", "summary.json")


def analyze_file(
    path: Path,
    out: Path,
    *,
    annotated: bool = False,
    progress: Callable[[float], None] = lambda _: None,
    weights: Path = WEIGHTS,
) -> Analysis:
    """Replaces the results in the folder `out`. If it raises, the folder is left as it was."""
    out.parent.mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=out.parent, prefix=".analyzing-") as name:
        scratch = Path(name)
        if is_picture(path):
            picture = read_picture(path)
            analysis = interpret(observe_picture(picture, weights=weights))
            if annotated:
                write_annotated_picture(picture, analysis, scratch / "annotated.jpg")
        else:
            seen = observe(Piece(path), playback=scratch / "playback.mp4", progress=progress, weights=weights)
            analysis = interpret(seen)
            if annotated:
                write_annotated(scratch / "playback.mp4", analysis, scratch / "annotated.mp4")
        write_hands(analysis, scratch / "hands.csv")
        write_summary(analysis, scratch / "summary.json")

        out.mkdir(mode=0o700, exist_ok=True)
        for result in RESULT_FILES:
            if (scratch / result).exists():
                (scratch / result).replace(out / result)
            elif (out / result).resolve() != path.resolve():
                (out / result).unlink(missing_ok=True)
    return analysis


def write_hands(analysis: Analysis, path: Path) -> None:
    with path.open("w", encoding="utf-8", newline="") as file:
        rows = csv.writer(file, lineterminator="\n")
        rows.writerow(HANDS_COLUMNS)
        for hands in filter(len, analysis.hands.blocks()):
            columns = [
                hands.frame,
                _cells(analysis.frames.time_s[hands.frame], 4),
                *(hands.track, hands.side, hands.owner),
                *(_cells(hands.score, 3), _cells(hands.box, 1), hands.filled.astype(int)),
                *(_cells(hands.landmarks, 1), _cells(hands.world_landmarks, 4)),
            ]
            rows.writerows(np.column_stack(columns).tolist())


def _cells(values: Floats, decimals: int) -> np.ndarray:
    """Rounded, and empty where not known."""
    flat = values.reshape(len(values), -1).astype(float).round(decimals)
    return np.where(np.isnan(flat), np.array(None), flat)


def write_summary(analysis: Analysis, path: Path) -> None:
    summary = {
        "format": FORMAT,
        "model": analysis.model,
        "video": {
            "width": analysis.width_px,
            "height": analysis.height_px,
            "frames": len(analysis.frames),
            "duration_s": analysis.duration_s,
        },
        "repetitions": [asdict(repetition) | {"partial": repetition.partial} for repetition in analysis.repetitions],
        "exercises": [asdict(exercise) for exercise in analysis.exercises],
    }
    path.write_text(json.dumps(summary, indent=2, allow_nan=False) + "\n", encoding="utf-8")
