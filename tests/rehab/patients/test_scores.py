import datetime
from decimal import Decimal

import pytest
from django.core.exceptions import ValidationError

from rehab.patients.scores import add_score


@pytest.fixture
def score(patient, owner):
    usual = {"instrument": "grip_strength", "date": datetime.date(2024, 3, 1), "side": "left"}
    return lambda **details: add_score(patient=patient, member=owner, **usual | details)


@pytest.mark.parametrize("typed", ["12.5", "12,5", " 12,50\xa0", "１２，５"])
def test_a_decimal_comma_reads_as_a_point(score, typed):
    assert score(value=typed).value == Decimal("12.5")


def test_unable_is_not_zero(score):
    assert (score(value="0").unable, score(unable=True).value) == (False, None)


@pytest.mark.parametrize(
    ("details", "field"),
    [
        ({"value": "1,250"}, "value"),
        ({"value": "NaN"}, "value"),
        ({"value": "-1"}, "value"),
        ({"value": ""}, "value"),
        ({"value": "3", "unable": True}, "value"),
        ({"value": "58", "instrument": "arat"}, "value"),
        ({"value": "40,5", "instrument": "arat"}, "value"),
        ({"value": "3", "side": "both"}, "side"),
        ({"value": "200", "instrument": "active_motion"}, "finger"),
        ({"value": "3", "date": datetime.date(2999, 1, 1)}, "date"),
    ],
)
def test_a_doubtful_score_is_refused_by_its_field(score, details, field):
    with pytest.raises(ValidationError) as refusal:
        score(**details)
    assert list(refusal.value.message_dict) == [field]
