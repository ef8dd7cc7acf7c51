import pytest

SCORES = "/api/v1/scores/"


@pytest.fixture
def add(api, patient):
    usual = {"patient": patient.pk, "instrument": "grip_strength", "date": "2024-03-04", "side": "left"}
    return lambda **details: api.post(SCORES, usual | details, format="json").json()


@pytest.mark.parametrize(("typed", "value"), [(12.5, 12.5), ("12.5", 12.5), ("12,5", 12.5), (0, 0)])
def test_a_score_is_a_number_however_it_is_typed(add, typed, value):
    score = add(value=typed)
    assert (score["value"], score["unit"], score["unable"]) == (value, "kg", False)


def test_unable_is_not_zero(add):
    score = add(unable=True)
    assert (score["value"], score["unable"]) == (None, True)


def test_a_score_beyond_its_scale_is_refused(add):
    assert add(instrument="arat", value=58)["fields"] == {"value": ["This test runs from 0 to 57."]}


def test_scores_are_filtered_and_deleted(add, api):
    kept, deleted, _other = add(value=1), add(value=2), add(value=3, side="right")
    api.delete(f"{SCORES}{deleted['id']}/")
    assert api.get(SCORES, {"side": "left", "from": "2024-03-04"}).json()["results"] == [kept]
