import pytest

from rehab.reports.quantities import COVERAGE, SMOOTHNESS, TIME


@pytest.mark.parametrize(
    ("quantity", "value", "text"),
    [
        (TIME, 1.25, "1.3 s"),
        (TIME, 1.15, "1.2 s"),
        (TIME, 2, "2.0 s"),
        (COVERAGE, 62.5, "63%"),
        (SMOOTHNESS, -1.4, "−1.40"),
    ],
)
def test_a_figure_is_rounded_as_the_review_page_and_excel_round_it(quantity, value, text):
    assert quantity.with_unit(value) == text
