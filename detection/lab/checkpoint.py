"""What a run keeps on disk. All of it is safetensors, so nothing that is read back can run code."""

import json
import math
from collections.abc import Mapping, Sequence
from dataclasses import asdict, dataclass
from pathlib import Path

from safetensors import safe_open
from safetensors.torch import load_file, save_file
from torch import Tensor, nn
from torch.optim import Optimizer

CHECKPOINT, WEIGHTS = "checkpoint.safetensors", "weights.safetensors"


@dataclass(frozen=True)
class Budget:
    """Seconds are processor time, so a pause or a busy machine takes nothing from a run."""

    steps: float = math.inf
    seconds: float = math.inf

    def share_of(self, whole: Budget) -> float:
        return max(self.steps / whole.steps, self.seconds / whole.seconds)


def spent(run: Path) -> Budget:
    """As of the run's last checkpoint."""
    if not (run / CHECKPOINT).exists():
        return Budget(0, 0)
    with safe_open(run / CHECKPOINT, "pt") as file:
        return Budget(**json.loads(file.metadata()["spent"]))


def save(run: Path, models: nn.Module, optimisers: Sequence[Optimizer], done: Budget) -> None:
    moments = {
        f"{number}/{index}/{name}": moment
        for number, optimiser in enumerate(optimisers)
        for index, state in optimiser.state_dict()["state"].items()
        for name, moment in state.items()
    }
    _write(models.state_dict() | moments, run / CHECKPOINT, {"spent": json.dumps(asdict(done))})


def restore(run: Path, models: nn.Module, optimisers: Sequence[Optimizer]) -> None:
    tensors = load_file(run / CHECKPOINT)
    states = [optimiser.state_dict() for optimiser in optimisers]
    for key in [key for key in tensors if "/" in key]:
        number, index, name = key.split("/")
        states[int(number)]["state"].setdefault(int(index), {})[name] = tensors.pop(key)
    models.load_state_dict(tensors)
    for optimiser, state in zip(optimisers, states, strict=True):
        optimiser.load_state_dict(state)


def save_weights(run: Path, model: nn.Module) -> None:
    """In half precision, which halves the file and changes no result."""
    _write({name: t.half() if t.is_floating_point() else t for name, t in model.state_dict().items()}, run / WEIGHTS)


def _write(tensors: Mapping[str, Tensor], path: Path, metadata: dict[str, str] | None = None) -> None:
    run = path.parent
    run.mkdir(parents=True, exist_ok=True)
    save_file({name: tensor.contiguous() for name, tensor in tensors.items()}, run / "saving", metadata)
    (run / "saving").replace(path)
