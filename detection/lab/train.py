"""The training loop. Stop it at any time: the same command carries on from the last checkpoint."""

from collections.abc import Callable, Mapping, Sequence
from pathlib import Path

import numpy as np
import torch
from safetensors.torch import load_file, save_file
from torch import Tensor
from torch.nn.utils.rnn import pad_sequence
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from detection.lab.augment import crop
from detection.lab.examples import Labelled
from detection.lab.loss import WEIGHTS, losses
from detection.lab.muon import Muon
from detection.lab.precision import fastest_precision
from detection.models.yolov7 import Cells, YoloV7

BATCH = 32
PEAK_RATE = 3e-3
WEIGHT_DECAY = 0.1
WARM_UP_STEPS = 60
COOL_DOWN_SHARE = 0.6  # The rate holds, then falls in a line over this last share of the steps.
CROP_PX = (192, 192)  # Small crops round the hands teach the most for their cost.
FINAL_CROP_PX = (320, 224)  # The last steps see nearly whole frames, as the detector will.
FINAL_SHARE = 0.2
CHECKPOINT_STEPS = 100

Pool = tuple[Sequence[Labelled], float]  # Pictures, and their share of each batch.


def train(
    pools: Sequence[Pool],
    run: Path,
    *,
    steps: int,
    start_from: Path | None = None,
    report: Callable[[int, Mapping[str, float]], None],
) -> None:
    """Keeps `checkpoint.pt` and the averaged `weights.safetensors` in `run`, and reports mean losses as it saves."""
    torch.manual_seed(0)
    device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
    model = YoloV7().to(device, memory_format=torch.channels_last)  # type: ignore[call-overload]
    if start_from:
        model.load_state_dict(load_file(start_from))
    average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(0.99), use_buffers=True)
    optimisers = _optimisers(model)
    parts = [model, average, *optimisers]

    run.mkdir(parents=True, exist_ok=True)
    done = 0
    if (run / "checkpoint.pt").exists():
        done, states = torch.load(run / "checkpoint.pt", map_location=device, weights_only=True)
        for part, state in zip(parts, states, strict=True):
            part.load_state_dict(state)

    history = []
    for step in range(done + 1, steps + 1):
        size_px = FINAL_CROP_PX if step > steps * (1 - FINAL_SHARE) else CROP_PX
        pictures, rows = _batch(pools, size_px, np.random.default_rng(step))
        with fastest_precision(device):
            levels = model(pictures.to(device))
        terms = losses(Cells.of(levels), rows.to(device))
        model.zero_grad()
        torch.stack([WEIGHTS[name] * term for name, term in terms.items()]).sum().backward()
        torch.nn.utils.clip_grad_norm_(model.parameters(), 10.0)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = learning_rate(step, steps)
            optimiser.step()
        average.update_parameters(model)

        history.append([term.item() for term in terms.values()])
        if step % CHECKPOINT_STEPS == 0 or step == steps:
            torch.save((step, [part.state_dict() for part in parts]), run / "checkpoint.new")
            (run / "checkpoint.new").replace(run / "checkpoint.pt")
            _save_weights(average.module, run / "weights.safetensors")
            report(step, dict(zip(terms, np.mean(history, 0), strict=True)))
            history.clear()


def learning_rate(step: int, steps: int) -> float:
    return PEAK_RATE * min(step / WARM_UP_STEPS, 1, 0.02 + (1 - step / steps) / COOL_DOWN_SHARE)


def _optimisers(model: YoloV7) -> list[torch.optim.Optimizer]:
    """Muon for the kernels that a batch norm follows, and Adam for the rest."""
    named = dict(model.named_parameters())
    kernels = [named.pop(name) for name in list(named) if name.endswith("conv.weight")]
    return [Muon(kernels, WEIGHT_DECAY), torch.optim.Adam(named.values(), betas=(0.9, 0.99))]


def _batch(pools: Sequence[Pool], size_px: tuple[int, int], rng: np.random.Generator) -> tuple[Tensor, Tensor]:
    shares = np.array([share for _, share in pools])
    chosen = [pools[index][0] for index in rng.choice(len(pools), BATCH, p=shares / shares.sum())]
    pictures, rows = zip(*(crop(pool[rng.integers(len(pool))], size_px, rng) for pool in chosen), strict=True)
    padded = pad_sequence([torch.zeros(1, 8), *(torch.tensor(hands).float() for hands in rows)], batch_first=True)
    return torch.from_numpy(np.stack(pictures)).permute(0, 3, 1, 2).float(), padded[1:]


def _save_weights(model: torch.nn.Module, path: Path) -> None:
    """In half precision, which halves the file and changes no result."""
    state = model.state_dict()
    save_file({name: (t.half() if t.is_floating_point() else t).contiguous() for name, t in state.items()}, path)
