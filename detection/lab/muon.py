"""The Muon optimiser (Jordan et al., 2024) for convolutions.

PyTorch's own takes only matrices, and always works in bfloat16, which most processors have to emulate.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import Any

import torch
from torch import Tensor

from detection.lab.precision import fastest_precision

MOMENTUM = 0.92
QUINTIC = (3.4445, -4.7750, 2.0315)  # The authors' Newton-Schulz coefficients.
ADAM_RMS = 0.2  # Steps are scaled to AdamW's usual size, so that one learning rate serves both.


class Muon(torch.optim.Optimizer):
    def __init__(self, kernels: Iterable[Tensor], weight_decay: float) -> None:
        super().__init__(kernels, {"lr": 0.0, "weight_decay": weight_decay})

    @torch.no_grad()
    def step(self, closure: Any = None) -> Any:
        for group in self.param_groups:
            alike = defaultdict(list)  # A GPU takes kernels of one shape together at the cost of one.
            for kernel in group["params"]:
                alike[kernel.shape].append(kernel)
            for kernels in alike.values():
                with fastest_precision(kernels[0].device):
                    directions = _orthogonal(torch.stack([self._ahead(kernel) for kernel in kernels]).flatten(2))
                size = group["lr"] * ADAM_RMS * max(directions.shape[1:]) ** 0.5
                for kernel, direction in zip(kernels, directions.unflatten(2, kernels[0].shape[1:]), strict=True):
                    kernel.mul_(1 - group["lr"] * group["weight_decay"]).sub_(direction, alpha=size)

    def _ahead(self, kernel: Tensor) -> Tensor:
        """Its gradient with Nesterov's momentum."""
        assert kernel.grad is not None
        if not (state := self.state[kernel]):
            state["velocity"] = torch.zeros_like(kernel)
        return kernel.grad.lerp(state["velocity"].lerp_(kernel.grad, 1 - MOMENTUM), MOMENTUM)


def _orthogonal(matrices: Tensor) -> Tensor:
    """The matrices with their singular values brought near 1."""
    if matrices.shape[1] > matrices.shape[2]:
        return _orthogonal(matrices.mT).mT
    a, b, c = QUINTIC
    matrices = matrices / (torch.linalg.matrix_norm(matrices, keepdim=True) + 1e-7)
    for _ in range(5):
        gram = matrices @ matrices.mT
        matrices = matrices.baddbmm(gram.baddbmm(gram, gram, beta=b, alpha=c), matrices, beta=a)
    return matrices
