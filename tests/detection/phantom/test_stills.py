import cv2
import numpy as np
import pytest

from detection.phantom.stills import render_still
from detection.results import Owner, Side


@pytest.fixture(scope="module")
def stills():
    return [render_still(seed, (192, 128)) for seed in range(30)]


def test_a_seed_always_gives_the_same_picture(stills):
    assert np.array_equal(render_still(3, (192, 128)).rgba, stills[3].rgba)
    assert not np.array_equal(stills[3].rgba, stills[4].rgba)


def test_an_upright_picture_has_the_size_asked_for():
    assert render_still(0, (96, 160)).rgba.shape == (160, 96, 4)


def test_the_ground_is_transparent_and_the_edges_are_soft(stills):
    alpha = np.array([still.rgba[..., 3] for still in stills])
    assert (alpha == 0).mean() > 0.5
    assert ((alpha > 0) & (alpha < 255)).any(axis=(1, 2)).all()


def test_every_side_and_owner_is_drawn_holding_and_empty(stills):
    hands = [hand for still in stills for hand in still.hands]
    assert len({(hand.side, hand.owner) for hand in hands}) == 4
    assert len({(hand.side, hand.holding) for hand in hands}) == 4


def test_the_wearers_hands_are_mostly_on_their_own_side_of_the_picture(stills):
    hands = [hand for still in stills for hand in still.hands if hand.owner == Owner.WEARER]
    assert np.mean([(hand.landmarks[0, 0] > 96) == (hand.side == Side.RIGHT) for hand in hands]) > 0.85


def test_an_outline_hugs_the_hand_and_leaves_out_the_forearm(stills):
    in_full_view = [(still, hand) for still in stills for hand in still.hands if hand.visible == 1]
    assert len(in_full_view) >= 5
    for still, hand in in_full_view:
        columns, rows = np.minimum(hand.outline.astype(int), (191, 127)).T
        assert still.rgba[rows, columns, 3].all()
        assert all(cv2.pointPolygonTest(hand.outline, point.tolist(), False) >= 0 for point in hand.landmarks)
        assert np.ptp(hand.outline, axis=0).max() < 1.6 * np.ptp(hand.landmarks, axis=0).max()
