"""The networks that Ultralytics describes: YOLOv5 under its original head, and YOLO26 as it is."""

from collections.abc import Sequence

import torch
from torch import Tensor, nn
from torchvision.ops import box_convert
from ultralytics.cfg import get_cfg
from ultralytics.nn.tasks import DetectionModel, parse_model, yaml_model_load

from detection.lab.methods.network import SIDES, Hands
from detection.lab.methods.yolo import Yolo, best_hands


class _Body(nn.Module):
    """A model file's layers up to its head, which in Ultralytics is always the anchor-free one of YOLOv8."""

    def __init__(self, file: str) -> None:
        super().__init__()
        *layers, head = parse_model(yaml_model_load(file), 3, verbose=False)[0]
        self.layers, self.sources, self.exits = nn.ModuleList(layers), [layer.f for layer in layers], head.f
        self.channels = [branch[0].conv.in_channels for branch in head.cv2]

    def forward(self, pictures: Tensor) -> list[Tensor]:
        maps = [self.layers[0](pictures)]
        for layer, source in zip(self.layers[1:], self.sources[1:], strict=True):
            maps.append(layer(maps[source] if isinstance(source, int) else [maps[each] for each in source]))
        return [maps[each] for each in self.exits]


def with_anchors(file: str) -> Yolo:
    body = _Body(file)
    return Yolo(body, body.channels)


class Native(nn.Module):
    """With Ultralytics' own head and loss."""

    def __init__(self, file: str) -> None:
        super().__init__()
        with torch.device("cpu"):  # It runs a picture to learn its strides, which the meta device cannot.
            self.model = DetectionModel(yaml_model_load(file) | {"nc": len(SIDES)}, verbose=False)
        self.model.args = get_cfg()

    def forward(self, pictures: Tensor, targets: Sequence[Hands] = ()) -> dict[str, Tensor] | list[Hands]:
        if not self.training:
            boxes, chances = self.model(pictures)[0].transpose(1, 2).split([4, len(SIDES)], 2)
            return list(map(best_hands, box_convert(boxes, "cxcywh", "xyxy"), chances, strict=True))
        boxes, labels = (torch.cat([hands[key] for hands in targets]) for key in ("boxes", "labels"))
        batch = {
            "img": pictures,
            "batch_idx": torch.cat([torch.full_like(hands["labels"], index) for index, hands in enumerate(targets)]),
            "cls": labels - 1,
            "bboxes": box_convert(boxes, "xyxy", "cxcywh") / boxes.new_tensor(pictures.shape[:1:-1] * 2),
        }
        return dict(zip(("box", "class", "edges"), self.model.loss(batch)[0] / len(pictures), strict=True))
