"""What may be set beside what: one visit and another, one hand and the other, the machine and the clinician."""

from collections.abc import Mapping, Sequence

from detection.grasps.measures import compare_sides
from detection.grasps.values import Spread
from detection.results import Repetition
from rehab.recordings.models import Session
from rehab.reports.report import Condition, ReportedSession
from rehab.review.content import known_times_s
from rehab.review.results import ExerciseResult


def conditions_of(session: Session | ReportedSession, exercise: ExerciseResult) -> dict[Condition, object]:
    """Those that were recorded."""
    conditions = {
        Condition.CAMERA_MOUNT: session.camera_mount,
        Condition.ASSISTANCE: session.assistance,
        Condition.SPLINT: session.splint,
        Condition.MODEL: exercise.model,
    }
    return {condition: value for condition, value in conditions.items() if value not in (None, "")}


def changes_between(before: Mapping[Condition, object], after: Mapping[Condition, object]) -> tuple[Condition, ...]:
    return tuple(each for each in Condition if each in before and each in after and before[each] != after[each])


def side_ratio(exercise: ExerciseResult, visit: Sequence[ExerciseResult], affected_side: str) -> Spread | None:
    """For the affected hand only. A second set is compared with the other hand's second set, or else its last."""
    if not exercise.name or exercise.side != affected_side:
        return None
    other_side = "left" if affected_side == "right" else "right"
    own = [each.id for each in visit if (each.name, each.side) == (exercise.name, affected_side)]
    others = [each.time_s for each in visit if (each.name, each.side) == (exercise.name, other_side)]
    other = others[min(own.index(exercise.id), len(others) - 1)] if others else None
    ratio = compare_sides(exercise.time_s, other)
    return Spread(ratio.value, n=min(exercise.time_s.n, other.n if other else 0), reason=ratio.reason)


def proposal_for(repetition: Repetition, proposed: Sequence[Repetition]) -> Repetition | None:
    """The machine's repetition that shares most time with this one. Both halves of a split one get the same."""
    own_s = known_times_s(repetition)

    def shared_s(other: Repetition) -> float:
        times_s = known_times_s(other)
        return min(own_s[-1], times_s[-1]) - max(own_s[0], times_s[0])

    candidates = (other for other in proposed if shared_s(other) > 0 or known_times_s(other) == own_s)
    return max(candidates, key=shared_s, default=None)
