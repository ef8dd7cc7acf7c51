"""Where the detector runs: `REHAB_DEVICE` is `cpu`, the default, or `cuda`."""

import os
from enum import StrEnum
from importlib.util import find_spec

lazy import torch  # Optional, and slow to import.

from detection.models import ModelError


class Device(StrEnum):
    CPU = "cpu"
    CUDA = "cuda"


def chosen_device() -> Device:
    """Never falls back to the CPU. It leaves CUDA unstarted, so a process may call it before it forks."""
    name = os.environ.get("REHAB_DEVICE", "").strip().lower() or Device.CPU
    if name not in list(Device):
        raise ModelError(f"REHAB_DEVICE is {name!r}, and must be cpu or cuda.")
    if name == Device.CUDA and not _gpus():
        raise ModelError("REHAB_DEVICE is cuda, but PyTorch finds no GPU. Check the driver with nvidia-smi.")
    return Device(name)


def _gpus() -> int:
    if not find_spec("ultralytics"):
        raise ModelError('REHAB_DEVICE is cuda, which needs PyTorch. In the checkout, run: pip install ".[gpu]"')
    return torch.cuda.device_count()
