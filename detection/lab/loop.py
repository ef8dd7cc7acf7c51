"""The one training loop. Stop it at any time: the same call carries on from the last checkpoint."""

import time
from collections.abc import Callable, Mapping
from pathlib import Path

import numpy as np
import torch
from torch import Tensor, nn
from torch.optim.swa_utils import AveragedModel, get_ema_multi_avg_fn

from detection.lab import checkpoint
from detection.lab.checkpoint import Budget
from detection.lab.muon import Muon

PEAK_RATE = 3e-3
WEIGHT_DECAY = 0.1
WARM_UP_STEPS = 60
COOL_DOWN_SHARE = 0.6  # The rate holds, then falls in a line over this last share of the budget.
AVERAGE_DECAY = 0.99
CHECKPOINT_STEPS = 100

# A batch's terms, given the budget's spent share.
type Loss = Callable[[float, np.random.Generator], Mapping[str, Tensor]]
type Report = Callable[[int, Mapping[str, float]], None]


def best_device() -> torch.device:
    return torch.device("cuda" if torch.cuda.is_available() else "cpu")


def fit(
    model: nn.Module,
    loss: Loss,
    run: Path,
    *,
    budget: Budget,
    report: Report,
    peak_rate: float = PEAK_RATE,
    warm_up_steps: int = WARM_UP_STEPS,
    average_decay: float = AVERAGE_DECAY,
) -> None:
    """Keeps a checkpoint and the averaged `weights.safetensors` in `run`, and reports mean losses as it saves."""
    model.to(best_device(), memory_format=torch.channels_last)  # type: ignore[call-overload]
    average = AveragedModel(model, multi_avg_fn=get_ema_multi_avg_fn(average_decay), use_buffers=True)
    optimisers = _optimisers(model)
    models = nn.ModuleDict({"model": model, "average": average})
    done = checkpoint.spent(run)
    if step := int(done.steps):
        checkpoint.restore(run, models, optimisers)

    history = []
    start_s = time.process_time() - done.seconds
    while (share := done.share_of(budget)) < 1:
        step += 1
        terms = loss(share, np.random.default_rng(step))
        model.zero_grad()
        torch.stack(list(terms.values())).sum().backward()
        nn.utils.clip_grad_norm_(model.parameters(), 10.0)
        for optimiser in optimisers:
            optimiser.param_groups[0]["lr"] = peak_rate * min(step / warm_up_steps, _cooling(share))
            optimiser.step()
        average.update_parameters(model)

        history.append([term.item() for term in terms.values()])
        done = Budget(step, time.process_time() - start_s)
        if step % CHECKPOINT_STEPS == 0 or done.share_of(budget) >= 1:
            checkpoint.save_weights(run, average.module)
            checkpoint.save(run, models, optimisers, done)
            report(step, dict(zip(terms, np.mean(history, 0).tolist(), strict=True)))
            history.clear()


def _cooling(share: float) -> float:
    return min(1, 0.02 + (1 - share) / COOL_DOWN_SHARE)


def _optimisers(model: nn.Module) -> list[torch.optim.Optimizer]:
    """Muon for the dense kernels that a batch norm follows, and Adam for the rest. Frozen weights are left out."""
    normed = {
        layer.weight
        for layer in model.modules()
        if isinstance(layer, nn.Conv2d) and layer.bias is None and layer.groups == 1
    }
    free = [weights for weights in model.parameters() if weights.requires_grad]
    kernels, rest = [each for each in free if each in normed], [each for each in free if each not in normed]
    return [*([Muon(kernels, WEIGHT_DECAY)] if kernels else []), torch.optim.Adam(rest, betas=(0.9, 0.99))]
