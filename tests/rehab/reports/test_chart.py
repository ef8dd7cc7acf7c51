from datetime import date

import pytest

from rehab.reports.chart import BOTTOM, draw
from rehab.reports.report import draft_report
from rehab.reports.trends import trends_by_exercise


@pytest.fixture
def visit(submit, work):
    def visit(day, name="ball"):
        submit(date=date(2024, 3, day), exercise_name=name)
        work()

    return visit


def time_chart(patient, name="ball"):
    return draw(trends_by_exercise(draft_report(patient))[name][1])


def test_days_are_spaced_as_on_a_calendar(visit, patient):
    for day in (1, 2, 5):
        visit(day)
    first, second, last = (dot.x for dot in time_chart(patient).dots)
    assert (second - first) / (last - first) == pytest.approx(1 / 4, abs=0.01)


def test_a_missing_value_breaks_the_line_and_is_not_drawn_as_zero(visit, patient, engine):
    visit(1)
    visit(3)
    engine.repetitions = ()
    visit(2)
    chart = time_chart(patient)
    assert [dot.y < BOTTOM for dot in chart.dots] == [True, True]
    assert chart.lines == []


def test_unnamed_exercises_are_kept_apart_and_never_joined(visit, patient):
    for day, name in enumerate(["ball", "", "", "ball"], start=1):
        visit(day, name)
    assert (len(time_chart(patient).dots), len(time_chart(patient).lines)) == (2, 1)
    assert (len(time_chart(patient, None).dots), len(time_chart(patient, None).lines)) == (2, 0)
