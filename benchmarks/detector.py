"""The hands that `rehab analyze` and MediaPipe Hands find in the labelled frames, by source."""

import csv
import json
import subprocess
import sys
from argparse import ArgumentParser
from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from fractions import Fraction
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import cv2
from av.filter import Graph

from benchmarks.places import FOOTAGE, PEER, PEER_PYTHON
from detection.lab import footage
from detection.lab.evaluation import Attempt, tally, wrong_sides
from detection.lab.examples import Example, Label
from detection.results import Owner, Side
from detection.video import is_picture, read_picture

SIDES = (Side.LEFT, Side.RIGHT)
OPPOSITE = {Side.LEFT: Side.RIGHT, Side.RIGHT: Side.LEFT, Side.UNKNOWN: Side.UNKNOWN}


def attempts(command: Sequence[str | Path], examples: Sequence[Example], out: Path) -> list[Attempt]:
    """Runs the command on whole files, unless `out` holds its answers already."""
    files = sorted({example.file for example in examples})
    if new := [file for file in files if not (out / file.stem / "hands.csv").exists()]:
        subprocess.run([*command, *new, "--out", out], check=True, capture_output=True)
    size_px = {file: _stored_size_px(file) for file in files}
    found = {file: _hands_by_frame(out / file.stem, size_px[file]) for file in files}
    return [Attempt(size_px[each.file][0], each.labels, found[each.file][each.frame]) for each in examples]


def mirrored(example: Example, folder: Path) -> Example:
    """With a mirrored copy of its file in the folder."""
    copy = folder / f"{example.file.stem}.{'png' if is_picture(example.file) else 'mp4'}"
    if not copy.exists():
        folder.mkdir(parents=True, exist_ok=True)
        _write_mirrored(example.file, copy)
    width_px = _stored_size_px(copy)[0]
    labels = (
        replace(hand, box=(width_px - x2, y1, width_px - x1, y2), side=OPPOSITE[hand.side])
        for hand in example.labels
        for x1, y1, x2, y2 in [hand.box]
    )
    return Example(copy, example.frame, tuple(labels))


def _write_mirrored(file: Path, copy: Path) -> None:
    if is_picture(file):
        cv2.imwrite(str(copy), cv2.cvtColor(cv2.flip(read_picture(file), 1), cv2.COLOR_RGB2BGR))
        return
    with av.open(file) as source, av.open(copy, "w") as output:
        video, graph = source.streams.video[0], Graph()
        graph.link_nodes(graph.add_buffer(template=video), graph.add("hflip"), graph.add("buffersink")).configure()
        stream = output.add_stream("libx264", video.average_rate, {"preset": "ultrafast", "crf": "12"})
        for fact in ("width", "height", "colorspace", "color_range"):
            setattr(stream.codec_context, fact, getattr(video.codec_context, fact))
        stream.codec_context.sample_aspect_ratio = video.sample_aspect_ratio or Fraction(1)
        stream.codec_context.time_base = video.time_base
        for frame in source.decode(video):
            graph.vpush(frame)
            output.mux(stream.encode(graph.vpull()))
        output.mux(stream.encode(None))


def _hands_by_frame(folder: Path, size_px: tuple[int, int]) -> dict[int, list[Label]]:
    """In stored pixels, as the labels are. Ours come in square ones, and some clips' pixels are not square."""
    zoom = dict.fromkeys("xy", 1.0)
    if (folder / "summary.json").exists():
        shown = json.loads((folder / "summary.json").read_text())["video"]
        zoom = {"x": size_px[0] / shown["width"], "y": size_px[1] / shown["height"]}
    hands = defaultdict(list)
    with (folder / "hands.csv").open(newline="") as file:
        for row in csv.DictReader(file):
            box = tuple(float(row[edge]) * zoom[edge[0]] for edge in ("x1", "y1", "x2", "y2"))
            hands[int(row["frame"])].append(
                Label(box, Side(row["side"]), Owner(row["owner"]) if "owner" in row else None)
            )
    return hands


def _stored_size_px(path: Path) -> tuple[int, int]:
    with av.open(path) as file:
        codec = file.streams.video[0].codec_context
        return codec.width, codec.height


def row(name: str, methods: Sequence[Sequence[Attempt]], sides: Sequence[Side], owner: Owner | None) -> str:
    tallies = [tally(method, sides=sides, owner=owner) for method in methods]
    cells = [f"{each.recall:.1%} | {each.precision:.1%} | {each.misses}" for each in tallies]
    return f"| {name} | {tallies[0].hits + tallies[0].misses} | {' | '.join(cells)} |"


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("split", choices=["validation", "test"])
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the answers here, and reuse those that are")
    options = parser.parse_args()

    examples = footage.model_labelled(FOOTAGE, options.split)
    if options.split == "test":
        examples += footage.egohands(FOOTAGE, test=True) + footage.backgrounds(FOOTAGE, test=True)
    commands: dict[str, list[str | Path]] = {
        "ours": [sys.executable, "-m", "rehab", "analyze"],
        "peer": [PEER_PYTHON, PEER, "--max-hands", "4"],
    }
    sources: dict[str, list[list[Attempt]]] = {}
    in_a_mirror: list[Attempt] = []
    with TemporaryDirectory() as scratch:
        out = Path(options.keep or scratch)
        for source in sorted({example.file.parent.name for example in examples}):
            own = [example for example in examples if example.file.parent.name == source]
            sources[source] = [attempts(run, own, out / name / source) for name, run in commands.items()]
            if source != footage.TEST_BACKGROUNDS:
                copies = [mirrored(example, out / "mirrored" / source) for example in own]
                in_a_mirror += attempts(commands["ours"], copies, out / "ours-mirrored" / source)

    empty = sources.pop(footage.TEST_BACKGROUNDS, None)
    everything = [
        [attempt for source in method for attempt in source] for method in zip(*sources.values(), strict=True)
    ]
    print("| Hands | n | Recall | Precision | Misses | MediaPipe: recall | Precision | Misses |\n|" + " --- |" * 8)
    for side in SIDES:
        print(row(f"Wearer's {side}", everything, [side], Owner.WEARER))
    for side in SIDES:
        print(row(f"Wearer's {side}, in mirrored files", [in_a_mirror], [OPPOSITE[side]], Owner.WEARER), "| | |")
    for source, methods in sources.items():
        print(row(f"Wearer's, `{source}`", methods, SIDES, Owner.WEARER))
    if "egohands" in sources:
        print(row("Everyone's, `egohands`", sources["egohands"], SIDES, None))
    print("\nWearer's hands found on the wrong side: {} of {}".format(*wrong_sides(everything[0])))
    if empty:
        ours, peer = (sum(bool(attempt.found) for attempt in method) for method in empty)
        print(f"Backgrounds that show a hand: {ours} of {len(empty[0])} (MediaPipe: {peer})")


if __name__ == "__main__":
    main()
