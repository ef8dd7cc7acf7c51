"""The faces that blurring misses, and the wearer's hands that it spoils.

`faces.csv` has the middle of each face whose eyes are in view, model-labelled in four frames of each of eight clips.
None of those clips had a part in choosing a threshold.
"""

import csv
from collections import Counter, defaultdict
from pathlib import Path

import av
import numpy as np

from benchmarks.places import FOOTAGE
from detection.faces import MEMORY_S, FaceBlur, FaceFinder
from detection.hands.boxes import areas, intersections
from detection.lab import footage
from detection.lab.examples import load
from detection.results import Floats, Owner

SPOILT_SHARE = 0.25


def labelled_faces() -> dict[str, dict[int, list[tuple[int, int]]]]:
    faces: dict[str, dict[int, list[tuple[int, int]]]] = defaultdict(lambda: defaultdict(list))
    with Path(__file__).with_suffix(".csv").open(newline="") as file:
        for row in csv.DictReader(file):
            faces[row["file"]][int(row["frame"])].append((int(row["x"]), int(row["y"])))
    return faces


def missed(faces: list[tuple[int, int]], heads: Floats) -> int:
    return sum(not ((heads[:, :2] <= face) & (face <= heads[:, 2:])).all(1).any() for face in faces)


def score_clip(file: str, faces: dict[int, list[tuple[int, int]]]) -> Counter[str]:
    counts: Counter[str] = Counter()
    still, moving = FaceFinder(), FaceBlur()
    with av.open(FOOTAGE / file) as video:
        stream = video.streams.video[0]
        lead_in = 2 * MEMORY_S * float(stream.average_rate or 30)
        for index, frame in enumerate(video.decode(stream)):
            if any(0 <= labelled - index <= lead_in for labelled in faces):
                rgb = frame.to_ndarray(format="rgb24").astype(np.uint8, copy=False)
                heads = moving.heads(rgb, frame.time or 0.0)
                if here := faces.get(index):
                    counts.update(faces=len(here), still=missed(here, still(rgb)), video=missed(here, heads))
    return counts


def spoilt_hands() -> tuple[int, int]:
    finder, spoilt, total = FaceFinder(), 0, 0
    for rgb, labels in load(footage.model_labelled(FOOTAGE, "test")):
        hands = np.reshape([hand.box for hand in labels if hand.clear and hand.owner == Owner.WEARER], (-1, 4))
        spoilt += int((intersections(hands, finder(rgb)).max(1, initial=0) > SPOILT_SHARE * areas(hands)).sum())
        total += len(hands)
    return spoilt, total


def main() -> None:
    rows = {file: score_clip(file, faces) for file, faces in labelled_faces().items()}
    rows["All"] = sum(rows.values(), Counter())
    print("| Clip | Faces | Missed in a still | Missed in video |\n| --- | --- | --- | --- |")
    for name, counts in rows.items():
        print(f"| {name} | {counts['faces']} | {counts['still']} | {counts['video']} |")
    print("\n{} of {} wearer's hands in the test frames are a quarter or more blurred.".format(*spoilt_hands()))


if __name__ == "__main__":
    main()
