"""What a run proposes, and how it meets the corrections that are already there."""

from collections.abc import Sequence
from dataclasses import replace
from uuid import uuid4

from detection.grasps.measures import repetitions_of
from detection.results import Analysis, Exercise
from rehab.analysis import runs
from rehab.analysis.models import Run
from rehab.review.content import Attempt, Content, extent_s, moment_s, overlap
from rehab.review.draft import Draft, changing
from rehab.review.models import Action, Revision, Standing
from rehab.review.ranges import OPPOSITE, Range, RangeKind
from rehab.review.relabel import Exercises, apply_range


def replace_proposals(run: Run, analysis: Analysis) -> None:
    """Puts this run's exercises in place of the machine's earlier ones, except where a clinician has been at work."""
    with changing(run.recording, Action.ANALYSE, author=None, version=None) as draft:
        if draft.ranges and (earlier := run.recording.runs.exclude(pk=run.pk).last()):
            draft.ranges = _carried_over(draft.ranges, runs.load(earlier), analysis)
        draft.exercises = {pk: each for pk, each in draft.exercises.items() if each.standing != Standing.PROPOSED}
        taken = _spans_ever_held(draft)
        for content in proposals(run, analysis, draft.ranges):
            if not any(overlap(content.span, span) for span in taken):
                draft.add(content)


def proposals(run: Run, analysis: Analysis, ranges: Sequence[Range]) -> list[Content]:
    """The run's exercises, after the clinician's swaps and disowned hands."""
    exercises: Exercises = {}
    for span in analysis.exercises:
        repetitions = tuple(map(Attempt.of, repetitions_of(span, analysis.repetitions)))
        exercises[uuid4()] = Content(span.side, span.start_s, span.end_s, repetitions, run_id=run.pk)
    for each in ranges:
        apply_range(exercises, each)
    return [content for content in exercises.values() if not content.deleted]


def proposed_repetitions(run: Run | None, ranges: Sequence[Range]) -> list[Attempt]:
    return [each for content in proposals(run, runs.load(run), ranges) for each in content.repetitions] if run else []


def _spans_ever_held(draft: Draft) -> list[Exercise]:
    """An exercise that was trimmed, moved or deleted must not come back in its old place."""
    revisions = Revision.objects.filter(exercise__in=draft.exercises).only("side", "start", "end")
    return [Exercise(each.side, *map(draft.timeline.time_s, (each.start, each.end))) for each in revisions]  # type: ignore[arg-type]


def _carried_over(ranges: Sequence[Range], earlier: Analysis, later: Analysis) -> list[Range]:
    """Where the new run has left and right the other way round, the old swap would now make them wrong."""
    kept, dropped = [], []
    for each in ranges:
        if each.kind == RangeKind.EXCLUDE or not _sides_differ(earlier, later, each):
            kept.append(each)
        elif each.kind == RangeKind.SWAP:
            dropped.append(each)
        elif each.side in OPPOSITE and not any(swap.holds((each.start_s + each.end_s) / 2) for swap in dropped):
            kept.append(replace(each, side=OPPOSITE[each.side]))
        else:
            kept.append(each)
    return kept


def _sides_differ(earlier: Analysis, later: Analysis, over: Range) -> bool:
    """Whether the two runs give most of the range's repetitions to opposite hands."""
    before, after = ([each for each in run.repetitions if over.holds(moment_s(each))] for run in (earlier, later))
    votes = 0
    for old in before:
        first_s, last_s = extent_s(old)
        sides = {new.side for new in after if first_s <= moment_s(new) <= last_s}
        votes += (OPPOSITE.get(old.side) in sides) - (old.side in sides)
    return votes > 0
