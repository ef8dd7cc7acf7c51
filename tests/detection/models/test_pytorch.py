import numpy as np
import pytest

from detection.hands.boxes import overlaps
from detection.hands.detect import WEIGHTS, Detector
from detection.models import ModelError
from detection.models.device import Device, chosen_device
from detection.phantom.scene import Scene
from detection.phantom.script import Script

torch = pytest.importorskip("torch", reason="needs the lab or gpu extra")
needs_gpu = [pytest.mark.gpu, pytest.mark.skipif(not torch.cuda.is_available(), reason="needs a CUDA device")]


@pytest.mark.parametrize("device", ["cpu", pytest.param("cuda", marks=needs_gpu)])
def test_pytorch_in_batches_agrees_with_openvino(device, monkeypatch):
    from detection.models import pytorch

    pictures = [Scene(Script.random(seed)).draw(30)[0] for seed in (0, 5, 10, 15)]
    expected = Detector((640, 360)).batch(pictures)
    network = pytorch.TorchNetwork(WEIGHTS.with_suffix(".safetensors"), device)
    monkeypatch.setattr(pytorch, "TorchNetwork", lambda *_: network)
    monkeypatch.setattr("detection.hands.detect.chosen_device", lambda: Device.CUDA)

    for ours, theirs in zip(Detector((640, 360)).batch(pictures), expected, strict=True):
        sure = theirs[theirs.score > 0.5]
        overlap = overlaps(sure.box, ours.box)
        same = ours[overlap.argmax(1)]
        assert len(sure)
        assert overlap.max(1).min() > 0.85
        assert np.c_[same.score, same.right] == pytest.approx(np.c_[sure.score, sure.right], abs=0.15)


def test_a_missing_gpu_is_an_error_and_no_fallback(monkeypatch):
    monkeypatch.setenv("REHAB_DEVICE", "cuda")
    monkeypatch.setattr(torch.cuda, "device_count", lambda: 0)
    with pytest.raises(ModelError, match="finds no GPU"):
        Detector((640, 360))


def test_an_unknown_device_is_named(monkeypatch):
    monkeypatch.setenv("REHAB_DEVICE", "gpu")
    with pytest.raises(ModelError, match="'gpu', and must be cpu or cuda"):
        chosen_device()
