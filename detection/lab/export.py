"""From trained weights to the INT8 OpenVINO model that the product runs."""

from collections.abc import Sequence
from pathlib import Path

import nncf
import numpy as np
import openvino as ov
import torch
from torch import Tensor

from detection.hands.detect import input_size, shrink
from detection.models.head import STRIDES
from detection.models.yolov7 import YoloV7
from detection.results import Pixels

EXAMPLE_PX = (1920, 1080)
CALIBRATION_PICTURES = 300


class _ChannelsLast(YoloV7):
    """Takes pictures as OpenCV lays them out."""

    def forward(self, pictures: Tensor) -> list[Tensor]:
        return super().forward(pictures.permute(0, 3, 1, 2))


def export(weights: Path, out: Path, calibration: Sequence[Pixels] = ()) -> None:
    """Writes `out` (`.xml`) and its `.bin`. It is quantised on the `calibration` pictures, if there are any."""
    network = _ChannelsLast.load(weights)
    size_px = input_size(EXAMPLE_PX)
    example = torch.zeros(1, *reversed(size_px), 3)
    any_size = {axis: STRIDES[-1] * torch.export.Dim(name, min=2) for axis, name in ((1, "rows"), (2, "columns"))}
    model = ov.convert_model(torch.export.export(network.eval(), (example,), dynamic_shapes=[any_size]))
    if calibration:
        batches = nncf.Dataset(calibration, lambda picture: shrink(picture, size_px)[None].astype(np.float32))
        # Processors without VNNI overflow on full 8-bit weights, so all layers get 7 bits.
        safe = nncf.AdvancedQuantizationParameters(overflow_fix=nncf.OverflowFix.ENABLE)
        model = nncf.quantize(model, batches, subset_size=len(calibration), advanced_parameters=safe)
    ov.save_model(model, out, compress_to_fp16=False)
