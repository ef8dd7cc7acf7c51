import numpy as np
import pytest

torch = pytest.importorskip("torch", reason="needs the lab extra")

from transformers import Dinov2Config, Dinov2Model  # noqa: E402

from detection.lab.examples import Label  # noqa: E402
from detection.lab.teacher import Teacher, unexplained  # noqa: E402
from detection.lab.train import train, train_teacher  # noqa: E402
from detection.models.yolov7 import Cells, YoloV7  # noqa: E402


@pytest.fixture
def teacher(tmp_path, monkeypatch):
    """On a DINOv2 of token size, which is not downloaded."""
    torch.manual_seed(0)
    Dinov2Model(Dinov2Config(hidden_size=16, num_attention_heads=1, image_size=70)).save_pretrained(tmp_path / "dino")
    monkeypatch.setattr("detection.lab.teacher.DINO", tmp_path / "dino")
    monkeypatch.setattr("detection.lab.teacher.CHANNELS", 8)
    return Teacher()


def test_only_a_pupil_that_answers_otherwise_is_corrected(teacher):
    pictures, pupil = 255 * torch.rand(2, 3, 64, 96), YoloV7(8)
    features = pupil.features(pictures)
    own, other = (
        teacher.eval().corrections(pictures, Cells.of(levels), features, spent=1)
        for levels in (teacher.eval()(pictures), [level + torch.randn_like(level) for level in pupil(pictures)])
    )
    for name in ("taught_hand", "taught_edges", "taught_traits"):
        assert abs(own[name]) < 0.05 * other[name]


def test_features_explain_a_target_that_is_a_linear_map_of_them():
    torch.manual_seed(0)
    features = torch.randn(4, 6, 16, 16)
    assert unexplained(torch.nn.Conv2d(6, 3, 1)(features), features) < 0.01
    assert unexplained(torch.randn(4, 3, 16, 16), features) > 0.95


def test_a_trained_teacher_is_loaded_and_teaches(teacher, tmp_path, monkeypatch):
    for name in ("SMALL_PX", "WHOLE_PX"):
        monkeypatch.setattr(f"detection.lab.batches.{name}", (64, 64))
    pools = [([(np.random.default_rng(0).integers(0, 256, (180, 320, 3), np.uint8), (Label((90, 40, 170, 120)),))], 1)]
    losses = {}
    train_teacher(pools, tmp_path / "teacher", teacher, steps=1, batch=2, report=losses.__setitem__)
    trained = Teacher.load(tmp_path / "teacher" / "weights.safetensors")
    train(pools, tmp_path / "pupil", steps=2, batch=2, width=8, teacher=trained, report=losses.__setitem__)
    assert losses[2].keys() - losses[1].keys() == {"taught_hand", "taught_edges", "taught_traits", "taught_features"}
    assert all(np.isfinite(loss) for loss in losses[2].values())
    assert losses[2]["taught_features"] > 0
