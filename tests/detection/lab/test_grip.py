import numpy as np
import pytest

pytest.importorskip("torch", reason="needs the lab extra")

from detection.hands.grip import grip_chance
from detection.hands.landmarks import FEATURES
from detection.lab.examples import Label
from detection.lab.grip import readings, train
from detection.phantom.props import Kind
from detection.phantom.scene import Scene
from detection.phantom.script import OtherHand, Script


def test_empty_hands_are_read_as_well_as_full_ones_however_rare_they_are():
    rng = np.random.default_rng(0)
    holding = np.arange(5000) >= 250
    features = rng.normal(10 + 0.4 * holding[:, None], 1, (5000, 40)) ** 2
    weights = train([(list(zip(features, holding, strict=True)), 1.0)], steps=200)
    right = (grip_chance(features, weights) > 0.5) == holding
    assert min(right[holding].mean(), right[~holding].mean()) > 0.8


def test_the_shipped_reading_tells_a_rendered_grip_from_a_resting_hand():
    scene = Scene(Script(Kind.CUBE, count=1, other_hand=OtherHand.ABSENT, seed=6))
    drawn = [scene.draw(frame) for frame in (5, 75)]
    pictures = [(pixels, (Label(tuple(hand.box), hand.side, holding=hand.holding),)) for pixels, (hand,) in drawn]
    features, holding = zip(*list(readings(pictures))[::2], strict=True)  # Every second one is from afar.
    resting, gripping = grip_chance(np.array(features))
    assert holding == (False, True)
    assert resting < 0.5 < gripping


def test_a_hand_with_no_features_has_no_reading():
    assert np.isnan(grip_chance(np.full((1, FEATURES), np.nan))).all()
