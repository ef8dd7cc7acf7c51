"""Fits the counter's weights to the training and validation clips and to phantom exercises, and saves them."""

import json
from collections.abc import Sequence

import numpy as np
from scipy.optimize import minimize

from benchmarks.grasps.bench import Bench
from benchmarks.grasps.lessons import Lesson, lessons
from benchmarks.grasps.score import HEADER, Score
from detection.grasps.holds import WEIGHTS, chances, find_holds, overlapping
from detection.grasps.trails import RATE_HZ
from detection.results import Floats, Repetition, Side

# Each sign may only count the way that it is meant to, which keeps a few hundred grasps from teaching nonsense.
FOR, AGAINST, EITHER = (0, np.inf), (-np.inf, 0), (-np.inf, np.inf)
BOUNDS = {
    **dict.fromkeys(("unseen", "slackens", "halted", "cropped"), AGAINST),
    **dict.fromkeys(("any_hold", "cut", "cut_at_start"), EITHER),
    "out_of_view": (-np.inf, -2),  # A patient's hand may rest out of view between repetitions, which no clip shows.
}
SHRINKAGE = 12.0  # by cross-validation. It is strong since most lessons are variations of a few dozen grasps
MARGIN = 2.5  # log odds by which a right span must beat a wrong one, so that the count matters more than the timing
TOLERANCE_S = 0.2  # of the labels
MIN_IOU = 0.55
MIN_TRACKED = 0.7  # a hold in which the hand was lost for longer teaches nothing about the signs
FOLDS = 4


def refit(bench: Bench) -> None:
    taught = list(lessons(bench))
    weights = fit(taught)
    WEIGHTS.write_text(json.dumps(weights, indent=2) + "\n", encoding="utf-8")
    print(f"Saved {WEIGHTS.name}. Each source, scored with weights that were fitted without it:\n\n{HEADER}")
    for group, score in cross_validated(taught).items():
        print(score.row(group))


def cross_validated(taught: Sequence[Lesson]) -> dict[str, Score]:
    sources, scores = sorted({each.source for each in taught}), {each.group: Score() for each in taught}
    for fold in range(FOLDS):
        weights = fit([each for each in taught if each.source not in sources[fold::FOLDS]])
        for each in (each for each in taught if each.source in sources[fold::FOLDS]):
            holds = [(hold.contact, hold.release) for hold in find_holds(each.trail, each.spans, weights)]
            scores[each.group].add(_timed(each.holds), _timed(holds), len(each.trail) / RATE_HZ)
    return scores


def fit(taught: Sequence[Lesson]) -> dict[str, float]:
    """Maximises the chance of the labelled holds. The hands are laid end to end, as one long recording."""
    taught = [each for each in taught if each.spans and _reachable(each)]
    starts = np.cumsum([0, *(len(each.trail) + RATE_HZ for each in taught)])
    placed = [(start, spans) for start, each in zip(starts, taught, strict=False) for spans in each.spans]
    names = list(placed[0][1].signs)
    signs = np.vstack([np.column_stack([spans.signs[name] for name in names]) for _, spans in placed])
    contacts = np.concatenate([start + spans.contacts for start, spans in placed])
    releases = np.concatenate([start + spans.releases for start, spans in placed])

    margin, matches = np.full(len(signs), MARGIN), []
    for contact, release in (start + hold for start, each in zip(starts, taught, strict=False) for hold in each.holds):
        near, overlap = overlapping(contacts, releases, contact, release)
        margin[near] = np.minimum(margin[near], np.interp(overlap, (0.4, 0.65), (MARGIN, -MARGIN)))
        right, tolerance = near[overlap > MIN_IOU], TOLERANCE_S * RATE_HZ + 0.02 * (release - contact)
        errors = np.array([contacts[right] - contact, releases[right] - release]) / tolerance
        matches.append((right, -np.log1p(errors**2).sum(axis=0)))
    scale = 1 / np.sqrt(30 * signs[np.concatenate([right for right, _ in matches])].var(axis=0) + 3)  # for speed

    def cost(scaled: Floats) -> tuple[float, Floats]:
        weights = scaled * scale
        odds = signs @ weights + margin
        surplus, loss = chances(contacts, releases, odds)
        for right, timing in matches:
            loss -= (total := np.logaddexp.reduce(odds[right] + timing))
            surplus[right] -= np.exp(odds[right] + timing - total)
        return loss + SHRINKAGE * weights @ weights / 2, (surplus @ signs + SHRINKAGE * weights) * scale

    bounds = np.array([BOUNDS.get(name, FOR) for name in names]) / scale[:, None]
    best = minimize(cost, np.zeros(len(names)), jac=True, method="L-BFGS-B", bounds=bounds, tol=1e-5)
    return dict(zip(names, (best.x * scale).round(2).tolist(), strict=True))


def _reachable(lesson: Lesson) -> bool:
    """Whether any weights could find every hold."""
    contacts, releases = np.hstack([(each.contacts, each.releases) for each in lesson.spans])
    return all(
        lesson.trail.tracked[int(contact) : int(release) + 1].mean() >= MIN_TRACKED
        and overlapping(contacts, releases, contact, release)[1].max(initial=0) > MIN_IOU
        for contact, release in lesson.holds
    )


def _timed(holds: Sequence[tuple[int, int]] | Floats) -> list[Repetition]:
    return [Repetition(Side.UNKNOWN, None, contact / RATE_HZ, release / RATE_HZ, None) for contact, release in holds]
