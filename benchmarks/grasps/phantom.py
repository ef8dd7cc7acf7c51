"""Rendered exercises, whose events are known exactly. Their scores never stand in for those of real clips."""

from collections import Counter
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from pathlib import Path
from typing import Any

from benchmarks.grasps.bench import Bench
from benchmarks.grasps.score import HEADER, Score
from detection.grasps.measures import measure_exercise
from detection.phantom.scene import Scene
from detection.phantom.script import Script
from detection.phantom.videos import write_video
from detection.results import Exercise, Outcome, Repetition

TEST_SEEDS = (3000, 40)  # Lower seeds trained the networks and the counter, and chose the thresholds.
REACHES: dict[str, dict[str, Any]] = {
    "Smooth": {},
    "Smooth, half as fast": {"repetition_s": 6.0},
    "In three segments": {"segments": 3},
    "Trembling": {"tremor_m": 0.005},
}


def video(bench: Bench, script: Script, name: str = "phantom") -> Path:
    return bench.video(f"{name}-{script.seed}", partial(write_video, script))


def count(bench: Bench, seeds: range) -> None:
    completed, attempts, wrong = Score(), Score(), []
    types: Counter[str] = Counter()
    for seed in seeds:
        script = Script.random(seed)
        analysis = bench.analysis(video(bench, script))
        truth, found = Scene(script).performance.repetitions, analysis.repetitions
        completed.add(_counted(truth), _counted(found), analysis.duration_s)
        attempts.add(truth, found, analysis.duration_s)
        types.update(f"{script.exercise} as {each.grasp_type}" for each in _counted(found))
        if [each.side for each in _counted(found)] != [script.side] * script.count:
            wrong.append(f"{seed} ({len(_counted(found))} for {script.count})")

    print(HEADER, completed.row("Completed"), attempts.row("All attempts"), sep="\n")
    print(f"\nExact count: {len(seeds) - len(wrong)} of {len(seeds)}. Wrong: {', '.join(wrong) or 'none'}")
    print(
        f"Median error of the start {completed.error_s('start_s'):.2f} s, of the end {completed.error_s('end_s'):.2f} s"
    )
    for (true, proposed), times in sorted(Counter((a.outcome, b.outcome) for a, b in attempts.pairs).items()):
        print(f"{true} proposed as {proposed}: {times}")
    print("Grasp types:", ", ".join(f"{name} {times}" for name, times in sorted(types.items())))


def order_by_smoothness(bench: Bench, first_seed: int) -> None:
    print(f"| SPARC | {' | '.join(REACHES)} |\n|" + " --- |" * (1 + len(REACHES)))
    for seed in range(first_seed, first_seed + 15, 5):
        varied = Script.random(seed)
        plain = Script(varied.exercise, varied.side, varied.mount, count=1, repetition_s=3.0, seed=seed)
        cells = []
        for number, changes in enumerate(REACHES.values()):
            analysis = bench.analysis(video(bench, replace(plain, **changes), f"reach{number}"))
            sparc = measure_exercise(analysis, Exercise(plain.side, 0, analysis.duration_s), analysis.repetitions).sparc
            cells.append(sparc.reason or f"{sparc.value:.2f}")
        print(f"| {plain.exercise}, {plain.side} hand, {plain.mount} | {' | '.join(cells)} |")


def _counted(repetitions: Sequence[Repetition]) -> list[Repetition]:
    return [each for each in repetitions if each.outcome == Outcome.COMPLETED and not each.partial]
