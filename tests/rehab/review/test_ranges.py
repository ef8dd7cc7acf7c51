import pytest
from django.core.exceptions import ValidationError

from detection.results import Side
from rehab.review.corrected import corrected_analysis, excluded_ranges
from rehab.review.range_corrections import add_range, remove_range
from rehab.review.ranges import RangeKind
from tests.fixtures.corrections import contacts, correct, results

SECOND = {"start_s": 2.8, "end_s": 6}
KINDS = [{"kind": RangeKind.SWAP}, {"kind": RangeKind.OTHER_PERSON, "side": Side.RIGHT}, {"kind": RangeKind.EXCLUDE}]
SWAP, OTHER_PERSON, EXCLUDE = KINDS


def hand_times_s(recording, side):
    analysis = corrected_analysis(recording)
    times_s = analysis.frames.time_s[analysis.hands.of_wearer(side).frame]
    return round(times_s.min(), 1), round(times_s.max(), 1)


def test_a_swap_moves_repetitions_and_tracks_to_the_other_hand(recording):
    correct(add_range, recording, **SWAP, **SECOND)
    assert contacts(recording) == [("right", [1.0]), ("left", [3.5])]
    assert hand_times_s(recording, Side.LEFT) == (2.8, 5.9)
    assert results(recording)[1].coverage.value == 1


def test_someone_elses_hand_is_not_counted(recording):
    correct(add_range, recording, **OTHER_PERSON, **SECOND)
    assert contacts(recording) == [("right", [1.0])]
    assert hand_times_s(recording, Side.RIGHT) == (0, 2.7)


def test_an_excluded_repetition_leaves_every_figure_and_export(recording):
    correct(add_range, recording, **EXCLUDE, start_s=5, end_s=5.2)
    [result] = results(recording)
    assert (result.count.value, result.machine.count.value, len(result.proposed)) == (1, 1, 1)
    analysis = corrected_analysis(recording)
    assert (len(analysis.repetitions), len(analysis.hands)) == (1, 58)


def test_excluded_time_does_not_count_against_coverage(recording):
    correct(add_range, recording, **OTHER_PERSON, **SECOND)
    assert results(recording)[0].coverage.value < 0.5
    correct(add_range, recording, **EXCLUDE, **SECOND)
    assert results(recording)[0].coverage.value == 1


def test_an_exercise_under_exclusions_that_meet_is_left_out(recording):
    correct(add_range, recording, **EXCLUDE, **SECOND)
    correct(add_range, recording, **EXCLUDE, start_s=0, end_s=3)
    assert (results(recording), excluded_ranges(recording)) == ([], [(0, 6)])


@pytest.mark.parametrize("kind", KINDS)
@pytest.mark.parametrize("start_s", [0, 2.8])
def test_removing_a_range_gives_back_what_was_there(recording, kind, start_s):
    correct(add_range, recording, **kind, start_s=start_s, end_s=6)
    correct(remove_range, recording, 1)
    assert contacts(recording) == [("right", [1.0, 3.5])]
    assert results(recording)[0].coverage.value == 1


def test_a_swap_that_a_later_range_builds_on_cannot_be_removed_first(recording):
    correct(add_range, recording, **SWAP, **SECOND)
    correct(add_range, recording, kind=RangeKind.OTHER_PERSON, side=Side.LEFT, **SECOND)
    with pytest.raises(ValidationError, match="Remove that one first"):
        correct(remove_range, recording, 1)
