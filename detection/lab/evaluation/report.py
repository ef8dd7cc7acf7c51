"""Scores as Markdown tables and plots."""

import math
from collections.abc import Iterable, Mapping, Sequence
from pathlib import Path

lazy from matplotlib.figure import Figure  # Slow to import, and the tables do without it.

from detection.lab.evaluation.curves import DetectionScores
from detection.lab.evaluation.matching import EITHER, MIN_IOU
from detection.lab.evaluation.tracking import TrackingScores
from detection.results import Side

IOUS = (0.5, 0.75, 0.95)
TITLES = {Side.LEFT: "Left", Side.RIGHT: "Right", EITHER: "Either side"}
COLOURS = ("#0072b2", "#d55e00", "#009e73", "#cc79a7", "#e69f00", "#56b4e9", "#000000")  # Okabe and Ito's.
DASHES = ("-", "--", ":")


def markdown(header: Sequence[str], rows: Iterable[Sequence[object]]) -> str:
    """Padded, so that it reads in a terminal too."""
    head, *body = cells = [[str(cell) for cell in row] for row in (header, *rows)]
    widths = [max(3, *map(len, column)) for column in zip(*cells, strict=True)]
    lines = [head, ["-" * width for width in widths], *body]
    return "\n".join(f"| {' | '.join(map(str.ljust, line, widths, strict=True))} |" for line in lines)


def figure(value: float, form: str = ".1%") -> str:
    return "–" if math.isnan(value) else format(value, form)


def detection_tables(scores: DetectionScores) -> str:
    curves = {(side, iou): scores.at[side, iou] for side in _shown(scores) for iou in IOUS}
    by_side = [
        [TITLES[side], curve.hands, iou, *map(figure, (curve.precision, curve.recall, curve.f1, curve.ap))]
        for (side, iou), curve in curves.items()
    ]
    means = map(figure, (scores.coco_map, scores.coco_ar, scores.voc_ap, scores.viva_ar))
    sides = [side for side in (*Side, None) if any(side in pair for pair in scores.confusion)]
    confusion = [[true or "no hand", *(scores.confusion[true, found] for found in sides)] for true in sides]
    tables = [
        markdown(["Side", "Hands", "IoU", "Precision", "Recall", "F1", "AP"], by_side),
        markdown(["COCO mAP", "COCO AR", "VOC AP", "VIVA AR"], [list(means)]),
        markdown(["Labelled", *(f"Found {side or 'nothing'}" for side in sides)], confusion),
    ]
    return "\n\n".join(tables)


def tracking_table(scores: TrackingScores) -> str:
    row = [figure(scores.trdr), figure(scores.ote_px, ".1f"), scores.switches, figure(scores.fps, ".1f")]
    return markdown(["TRDR", "OTE (px)", "Identity switches", "Frames a second"], [row])


def plot_precision_recall(methods: Mapping[str, DetectionScores], path: Path) -> None:
    """A panel a side. Several methods are drawn at IoU 0.5; one alone at the stricter overlaps too."""
    ious = IOUS if len(methods) == 1 else (MIN_IOU,)
    lines = [(f"{name}, IoU {iou}", scores, iou) for name, scores in methods.items() for iou in ious]
    sides = _shown(next(iter(methods.values())))
    plot = Figure(figsize=(3.4 * len(sides) + 2.6, 3.6), layout="constrained")
    panels = plot.subplots(1, len(sides), sharey=True, squeeze=False)[0]
    for panel, side in zip(panels, sides, strict=True):
        for index, (name, scores, iou) in enumerate(lines):
            curve, (dash, colour) = scores.at[side, iou], divmod(index, len(COLOURS))
            style = {"color": COLOURS[colour], "linestyle": DASHES[dash % len(DASHES)]}
            panel.step([*curve.recalls, curve.recalls[-1]], [*curve.precisions, 0], label=name, **style)
        panel.set(title=TITLES[side], xlabel="Recall", xlim=(0, 1.02), ylim=(0, 1.02))
        panel.spines[["top", "right"]].set_visible(False)
        panel.grid(color="#e5e5e5")
    panels[0].set_ylabel("Precision")
    plot.legend(*panels[0].get_legend_handles_labels(), loc="outside right center", frameon=False)
    plot.savefig(path, dpi=120)


def _shown(scores: DetectionScores) -> list[Side]:
    return list(dict.fromkeys([*scores.sides, EITHER]))
