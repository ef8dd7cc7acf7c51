import random
from contextlib import suppress
from itertools import combinations

import pytest
from django.core.exceptions import ValidationError

from detection.results import Outcome, Side
from rehab.review import exercises, repetitions
from rehab.review.content import holds_overlap, moment_s, overlap
from rehab.review.draft import Draft
from rehab.review.range_corrections import add_range, remove_range
from rehab.review.ranges import RangeKind
from rehab.review.undo import next_to_undo, undo
from tests.fixtures.corrections import correct, results


def correct_at_random(recording, chance):
    start_s, contact_s, release_s, end_s = sorted(chance.sample(range(60), 4))
    span, side = {"start_s": start_s / 10, "end_s": end_s / 10}, chance.choice([Side.LEFT, Side.RIGHT])
    hold, at_s = {"contact_s": contact_s / 10, "release_s": release_s / 10}, chance.uniform(0, 6)
    choices = [
        (exercises.add_exercise, [recording], {"side": side, **span}),
        (repetitions.add_repetition, [recording], {"side": side, **span, **hold}),
        (add_range, [recording], {"kind": RangeKind.SWAP, **span}),
        (add_range, [recording], {"kind": RangeKind.OTHER_PERSON, "side": side, **span}),
        (add_range, [recording], {"kind": RangeKind.EXCLUDE, **span}),
        *[(remove_range, [recording, chance.randint(1, 2)], {})] * 3,
    ]
    if live := list(Draft(recording).live()):
        exercise = recording.exercises.get(pk=chance.choice(live))
        choices += [
            (exercises.change_exercise, [exercise], span),
            (exercises.change_exercise, [exercise], {"side": side}),
            (exercises.split_exercise, [exercise], {"at_s": at_s}),
            (exercises.merge_exercises, [exercise], {}),
            (exercises.settle_proposal, [exercise], {"accept": True}),
            (repetitions.change_repetition, [exercise, 1], {"outcome": Outcome.DROPPED, **span, **hold}),
            (repetitions.split_repetition, [exercise, 1], {"at_s": at_s}),
            (repetitions.merge_repetitions, [exercise, 1], {}),
        ]
    service, arguments, values = chance.choice(choices)
    with suppress(ValidationError):
        correct(service, *arguments, **values)


@pytest.mark.parametrize("seed", [0, 11])
def test_no_run_of_corrections_counts_a_hold_twice_or_cannot_be_undone(recording, seed):
    chance, at_first = random.Random(seed), results(recording)
    for _step in range(25):
        correct_at_random(recording, chance)
        live = Draft(recording).live().values()
        assert not any(overlap(one.span, other.span) for one, other in combinations(live, 2))
        for each in live:
            assert all(each.start_s <= moment_s(one) <= each.end_s for one in each.repetitions)
            assert not any(holds_overlap(*pair) for pair in combinations(each.repetitions, 2))
    while next_to_undo(recording):
        correct(undo, recording)
    assert results(recording) == at_first
