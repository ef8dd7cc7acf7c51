from datetime import date

import pytest

from detection.grasps.values import Reason
from detection.results import Side
from rehab.reports.drafting import draft_report
from rehab.reports.report import Condition
from rehab.reports.trends import courses_of


def exercises(patient, side=Side.RIGHT):
    return [each for session in draft_report(patient).sessions for each in session.exercises if each.side == side]


def test_the_period_includes_both_its_ends(patient, submit):
    for day in (1, 2, 3, 4):
        submit(date=date(2024, 3, day))
    report = draft_report(patient, first_day=date(2024, 3, 2), last_day=date(2024, 3, 3))
    assert [session.date.day for session in report.sessions] == [2, 3]


@pytest.mark.parametrize(("affected", "ratio"), [("right", 2), ("left", 0.5)])
def test_the_affected_hand_is_divided_by_the_other(visit, patient, affected, ratio):
    visit(right=[1.6], left=[0.8, 0.8])
    patient.affected_side = affected
    ratios = {each.side: each.side_ratio for side in Side for each in exercises(patient, side)}
    figure = ratios.pop(affected)
    assert (figure.value, figure.n) == (pytest.approx(ratio), 1)
    assert list(ratios.values()) == [None]


def test_hands_of_different_visits_are_not_compared(visit, patient):
    visit(4)
    visit(5, right=(), left=[0.8])
    assert exercises(patient)[0].side_ratio.reason == Reason.NO_OTHER_HAND


def test_unnamed_exercises_are_not_compared(visit, patient):
    visit(4, name="", left=[0.8], splint=True)
    visit(5, name="", left=[0.8], splint=False)
    assert [(each.side_ratio, each.changes) for each in exercises(patient)] == [(None, ()), (None, ())]


def test_a_change_of_conditions_shows_across_a_visit_where_they_were_not_recorded(visit, patient):
    visit(4, camera_mount="chest", splint=True)
    visit(5)
    visit(6, camera_mount="head", splint=False, assistance="none")
    visit(7)
    changed = (Condition.CAMERA_MOUNT, Condition.SPLINT)
    assert [each.changes for each in exercises(patient)] == [(), (), changed, ()]
    assert courses_of(draft_report(patient))[0].ends[0].changes == changed


def test_a_new_model_is_a_change_of_conditions(visit, patient):
    visit(4).recordings.get().runs.update(model="scripted 0")
    visit(5)
    assert exercises(patient)[1].changes == (Condition.MODEL,)
