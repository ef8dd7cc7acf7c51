"""The Muon optimiser (Jordan et al., 2024) for convolutions.

PyTorch's own takes only matrices, and always works in bfloat16, which most processors have to emulate.
"""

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
            for kernel in group["params"]:
                velocity = self.state[kernel].setdefault("velocity", torch.zeros_like(kernel))
                velocity.lerp_(kernel.grad, 1 - MOMENTUM)
                with fastest_precision(kernel.device):
                    direction = _orthogonal(kernel.grad.lerp(velocity, MOMENTUM).flatten(1))
                size = group["lr"] * ADAM_RMS * max(direction.shape) ** 0.5
                kernel.mul_(1 - group["lr"] * group["weight_decay"]).sub_(direction.reshape(kernel.shape), alpha=size)


def _orthogonal(matrix: Tensor) -> Tensor:
    """The matrix with its singular values brought near 1."""
    if matrix.shape[0] > matrix.shape[1]:
        return _orthogonal(matrix.T).T
    a, b, c = QUINTIC
    matrix = matrix / (matrix.norm() + 1e-7)
    for _ in range(5):
        gram = matrix @ matrix.T
        matrix = torch.addmm(matrix, torch.addmm(gram, gram, gram, beta=b, alpha=c), matrix, beta=a)
    return matrix
