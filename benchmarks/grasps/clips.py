"""Real first-person clips whose count is sure, plain and mirrored. Every listed repetition counts, partial or not."""

import csv
from collections import Counter, defaultdict
from pathlib import Path

from benchmarks.grasps.bench import Bench
from benchmarks.grasps.score import HEADER, Score
from benchmarks.places import FOOTAGE
from detection.results import Repetition, Side
from detection.video import Orientation

CLIPS = FOOTAGE / "clips"
SPLITS = {
    "training": ("egoloc", "hand2gripper", "videomanip"),
    "validation": ("aina", "dwm", "taco"),
    "test": ("egoengine", "hoi4d"),
}
MIRRORED = {"left": Side.RIGHT, "right": Side.LEFT}


def count(bench: Bench, split: str) -> None:
    scores: dict[str, Score] = defaultdict(Score)
    for clip in clips_of(split):
        for name, orientation in (("plain", Orientation.AS_RECORDED), ("mirrored", Orientation.MIRRORED)):
            analysis = bench.analysis(clip, orientation)
            truth = grasps_in(clip, mirrored=orientation == Orientation.MIRRORED)
            for group in (f"`{clip.parent.name}`, {name}", f"All, {name}", "All"):
                scores[group].add(truth, analysis.repetitions, analysis.duration_s)
    print(HEADER, *(scores[group].row(group) for group in sorted(scores)), sep="\n")
    outcomes = Counter(found.outcome.value for _, found in scores["All"].pairs)
    print("\nProposed for the grasps found:", ", ".join(f"{times} {name}" for name, times in outcomes.most_common()))


def clips_of(split: str) -> list[Path]:
    clips = (CLIPS / row["clip"] for row in _sure("grasp-counts.csv"))
    return [clip for clip in clips if clip.parent.name in SPLITS[split]]


def grasps_in(clip: Path, *, mirrored: bool = False) -> list[Repetition]:
    return [
        Repetition(
            side=MIRRORED[row["side"]] if mirrored else Side(row["side"]),
            start_s=None,
            contact_s=float(row["contact_s"]),
            release_s=float(row["release_s"]) if row["release_s"] else None,
            end_s=None,
        )
        for row in _sure("grasps.csv")
        if CLIPS / row["clip"] == clip
    ]


def _sure(name: str) -> list[dict[str, str]]:
    with (FOOTAGE / name).open(newline="", encoding="utf-8") as file:
        return [row for row in csv.DictReader(file) if row["sure"] == "yes"]
