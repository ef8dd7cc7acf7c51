"""The number format that this machine trains fastest in."""

import torch


def fastest_precision(device: torch.device) -> torch.autocast:
    """bfloat16 where the hardware has it. Emulated, it is many times slower than float32."""
    native = device.type == "cuda" or torch.cpu.get_capabilities().get("avx512_bf16", False)
    return torch.autocast(device.type, torch.bfloat16, enabled=native)
