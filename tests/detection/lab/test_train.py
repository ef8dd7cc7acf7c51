import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="needs the lab extra")

from detection.hands.boxes import overlaps  # noqa: E402
from detection.hands.detect import WEIGHTS, Detector  # noqa: E402
from detection.lab import train as training  # noqa: E402
from detection.lab.examples import Label  # noqa: E402
from detection.lab.export import export  # noqa: E402
from detection.lab.loss import losses  # noqa: E402
from detection.models.head import CHANNELS, HAND, STRIDES  # noqa: E402
from detection.models.yolov7 import Cells  # noqa: E402
from detection.phantom.scene import Scene  # noqa: E402
from detection.phantom.script import Script  # noqa: E402

NAN = float("nan")


@pytest.fixture(scope="module")
def picture():
    pixels, hands = Scene(Script()).draw(30)
    return pixels, tuple(Label(tuple(hand.box), hand.side, hand.owner) for hand in hands if hand)


@pytest.fixture
def run(picture, monkeypatch):
    for name, small in {"BATCH": 4, "CROP_PX": (96, 96), "FINAL_CROP_PX": (96, 96)}.items():
        monkeypatch.setattr(training, name, small)
    monkeypatch.setattr("detection.lab.loop.CHECKPOINT_STEPS", 10)
    return lambda folder, report: training.train([([picture], 1.0)], folder, steps=30, report=report)


def gradients(row):
    levels = [torch.zeros(1, CHANNELS, 64 // stride, 64 // stride, requires_grad=True) for stride in STRIDES]
    sum(losses(Cells.of(levels), torch.tensor([[row]])).values()).backward()
    return levels[0].grad[0]


def test_an_unknown_trait_teaches_nothing():
    right, wearer, holding = gradients([8.0, 8, 56, 56, 1, 1, NAN, 0])[HAND + 1 :].sum((1, 2))
    assert right < 0 < holding
    assert wearer == 0


def test_a_doubtful_hand_does_not_teach_background():
    presence = gradients([0.0, 0, 32, 64, 0, NAN, NAN, NAN])[HAND]
    assert not presence[:, :4].any()
    assert (presence[:, 4:] > 0).all()


def test_training_learns_and_a_stopped_run_ends_as_an_unbroken_one(run, tmp_path):
    def stop(*_):
        raise KeyboardInterrupt

    whole, resumed = {}, {}
    run(tmp_path / "whole", whole.__setitem__)
    with pytest.raises(KeyboardInterrupt):
        run(tmp_path / "broken", stop)
    run(tmp_path / "broken", resumed.__setitem__)
    assert sum(whole[30].values()) < sum(whole[10].values())
    assert list(resumed) == [20, 30]
    assert resumed[30] == pytest.approx(whole[30], rel=0.02)


def test_an_export_of_the_shipped_weights_finds_what_the_shipped_model_finds(picture, tmp_path):
    export(WEIGHTS.with_suffix(".safetensors"), tmp_path / "hands.xml")
    shipped, exported = (Detector((640, 360), weights)(picture[0]) for weights in (WEIGHTS, tmp_path / "hands.xml"))
    assert np.min(overlaps(shipped[shipped.score > 0.5].box, exported.box).max(1)) > 0.85
