"""Cuts the wearer's hands out of labelled pictures, with their forearms, by SAM 2.1 (Apache-2.0)."""

from collections.abc import Iterable, Iterator

import cv2
import numpy as np
import torch
from transformers import Sam2Config, Sam2Model

from detection.lab.examples import Label, Labelled
from detection.lab.pasting import Cutout, rim
from detection.lab.precision import fastest_precision
from detection.results import Flags, Owner, Pixels, Side

SAM = "facebook/sam2.1-hiera-tiny"
INPUT_PX = 512  # Half of what it was trained at: six times as fast, and our pictures are no larger.
MEAN, DEVIATION = (123.7, 116.3, 103.5), (58.4, 57.1, 57.4)  # ImageNet's.
MIN_HAND_PX = 48  # A smaller hand blurs when it is pasted large.
FILL = (0.35, 0.85)  # The share of its box that a hand covers.
MAX_ARM_AREAS = 3.5  # A mask of more than this many boxes has taken in the body or the table.


def cut_out(pictures: Iterable[Labelled]) -> Iterator[Cutout]:
    sam = _load()
    for pixels, labels in pictures:
        if hands := [label for label in labels if worth_cutting(label)]:
            segment = _Segmenter(sam, pixels)
            for hand in hands:
                others = [label for label in labels if label is not hand]
                if (arm := _arm(segment, hand, others)) is not None:
                    yield Cutout(np.dstack([pixels, arm * np.uint8(255)]), hand)


def worth_cutting(label: Label) -> bool:
    x1, y1, x2, y2 = label.box
    known = label.clear and label.owner == Owner.WEARER and label.side != Side.UNKNOWN
    return known and min(x2 - x1, y2 - y1) >= MIN_HAND_PX


class _Segmenter:
    def __init__(self, sam: Sam2Model, pixels: Pixels) -> None:
        self._sam, self._size_px = sam, pixels.shape[1::-1]
        scaled = (cv2.resize(pixels, (INPUT_PX, INPUT_PX)) - np.array(MEAN)) / DEVIATION
        with torch.no_grad(), fastest_precision(sam.device):
            self._embeddings = sam.get_image_embeddings(torch.tensor(scaled).permute(2, 0, 1)[None].float())

    def __call__(self, prompt: str, points: Iterable[float]) -> list[Flags]:
        """Three masks, the surest first, for `input_boxes` or `input_points`."""
        scaled = torch.tensor(np.reshape(list(points), (-1, 2)) * INPUT_PX / self._size_px).float()
        shaped = scaled.view(1, 1, 4) if prompt == "input_boxes" else scaled[None, None]
        with torch.no_grad(), fastest_precision(self._sam.device):
            answer = self._sam(image_embeddings=self._embeddings, **{prompt: shaped})
        logits = answer.pred_masks[0, 0, answer.iou_scores[0, 0].argsort(descending=True)].float().numpy()
        return [cv2.resize(mask, self._size_px) > 0 for mask in logits]


def _arm(segment: _Segmenter, hand: Label, others: list[Label]) -> Flags | None:
    """The box finds the hand. A point deep in the hand then finds the limb, which must run to the picture's edge."""
    palm = segment("input_boxes", hand.box)[0]
    depth = cv2.distanceTransform(palm.astype(np.uint8), cv2.DIST_L2, 3)
    row, column = np.unravel_index(depth.argmax(), depth.shape)
    for limb in segment("input_points", (float(column), float(row))):
        _, parts = cv2.connectedComponents(limb.astype(np.uint8))
        arm = limb & (parts == parts[row, column])
        inside = _within(arm, hand)
        whole = FILL[0] < inside.mean() < FILL[1] and min(inside.any(0).mean(), inside.any(1).mean()) > 0.85
        alone = arm.sum() < MAX_ARM_AREAS * inside.size and all(_within(arm, other).sum() < 30 for other in others)
        edge = rim(arm)
        if whole and alone and len(edge) > 0.3 * min(inside.shape) and not _within(_drawn(edge, arm), hand).any():
            return np.asarray(arm)
    return None


def _within(mask: Flags, label: Label) -> Flags:
    x1, y1, x2, y2 = (max(round(edge), 0) for edge in label.box)
    return mask[y1:y2, x1:x2]


def _drawn(points: np.ndarray, like: Flags) -> Flags:
    mask = np.zeros_like(like)
    mask[points[:, 1], points[:, 0]] = True
    return mask


def _load() -> Sam2Model:
    config = Sam2Config.from_pretrained(SAM)
    config.prompt_encoder_config.image_size = INPUT_PX
    config.vision_config.backbone_feature_sizes = [[INPUT_PX // stride] * 2 for stride in (4, 8, 16)]
    return Sam2Model.from_pretrained(SAM, config=config).eval()
