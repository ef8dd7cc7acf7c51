"""Runs the ONNX export of someone else's YOLO, on the CPU through OpenVINO."""

import ast
from collections.abc import Iterator, Sequence
from pathlib import Path

import numpy as np
import onnx
import openvino as ov
from google.protobuf.message import DecodeError, Message

from detection.models import ModelError
from detection.results import Floats, Pixels

USUAL_PX, MAX_PX = 640, 2048  # The side that both projects default to, and one well over YOLOv7's largest.
LOOPS = {"Loop", "Scan"}  # No YOLO has them, and they need never end.
EXACT = {"INFERENCE_PRECISION_HINT": "f32", "ENABLE_CPU_PINNING": False}  # In bfloat16, boxes move in steps of 4 px.
HOW_TO_EXPORT = "Export a detection model with a batch of 1, and YOLOv7 with --grid."


class ExportedYolo:
    """Takes one (height, width, 3) RGB picture of `size_px`."""

    def __init__(self, path: Path) -> None:
        model = _read(path)
        notes = {entry.key: entry.value for entry in model.metadata_props}
        if notes.get("task", "detect") != "detect":
            raise ModelError(f"This model's task is {notes['task'][:20]}. {HOW_TO_EXPORT}")
        self.classes = _classes(notes.get("names", ""))
        try:
            core = ov.Core()
            graph = core.read_model(model.SerializeToString())
            self.size_px = _fix_size(graph, notes.get("imgsz", ""))
            self._compiled = core.compile_model(graph, "CPU", EXACT)
        except (RuntimeError, ov.frontend.GeneralFailure, ov.frontend.OpConversionFailure) as error:
            raise ModelError("OpenVINO cannot run this model. An export for TensorRT is one such.") from error

    def __call__(self, picture: Pixels, min_score: float) -> Floats:
        """A row a box and class that scores over `min_score`: x1, y1, x2, y2, score, class. Boxes may repeat."""
        batch = picture.transpose(2, 0, 1)[None] / np.float32(255)
        try:
            output = self._compiled.create_infer_request().infer([batch])[0]
        except RuntimeError as error:
            raise ModelError("This model fails when it is run.") from error
        return _rows(output.astype(np.float32), len(self.classes), min_score)


def name_classes(source: Path, classes: Sequence[str], out: Path) -> None:
    """Writes a copy that names its classes as Ultralytics does. YOLOv7's own export leaves them out."""
    model = _read(source)
    notes = {entry.key: entry.value for entry in model.metadata_props}
    onnx.helper.set_model_props(model, notes | {"names": repr(dict(enumerate(classes)))})
    out.write_bytes(model.SerializeToString())


def _read(path: Path) -> onnx.ModelProto:
    model = onnx.ModelProto()
    try:
        model.ParseFromString(path.read_bytes())
    except DecodeError:
        model.Clear()
    if not model.graph.node:
        raise ModelError("This is neither an ONNX model nor one from `rehab lab tune`, or it is damaged.")
    model.DiscardUnknownFields()  # So that OpenVINO is given nothing that has not been looked at here.
    for part in _parts(model):
        if isinstance(part, onnx.TensorProto) and (part.external_data or part.data_location == part.EXTERNAL):
            raise ModelError("This model keeps weights in other files. Export it as one file.")
        if isinstance(part, onnx.NodeProto) and part.op_type in LOOPS:
            raise ModelError(f"This model holds a loop. {HOW_TO_EXPORT}")
    return model


def _parts(message: Message) -> Iterator[Message]:
    """At any depth: a tensor can also lie in an attribute, a branch or a function."""
    yield message
    for field in message.DESCRIPTOR.fields:
        if field.message_type:
            value = getattr(message, field.name)
            for part in ([value] if message.HasField(field.name) else []) if isinstance(value, Message) else value:
                yield from _parts(part)


def _classes(note: str) -> list[str]:
    names = _literal(note)
    if isinstance(names, dict):
        names = [names.get(index, names.get(str(index), "")) for index in range(len(names))]
    if not (names and isinstance(names, list)):
        raise ModelError("This model does not name its classes. Give them in its own order, such as left,right.")
    return list(map(str, names))


def _literal(note: str) -> object:
    try:
        return ast.literal_eval(note[:100_000])
    except ValueError, TypeError, SyntaxError, MemoryError, RecursionError:
        return None


def _fix_size(graph: ov.Model, note: str) -> tuple[int, int]:
    """An export that takes any size gets the one that it was made with."""
    shapes = [each.partial_shape for each in graph.inputs]
    if len(shapes) != 1 or shapes[0].rank.is_dynamic or not shapes[0].compatible(ov.PartialShape([1, 3, -1, -1])):
        raise ModelError(f"This model takes {', '.join(map(str, shapes))}, not one RGB picture. {HOW_TO_EXPORT}")
    if not graph.input().element_type.is_real():
        raise ModelError(f"This model takes whole numbers, not levels from 0 to 1. {HOW_TO_EXPORT}")
    match _literal(note):
        case [int(height), int(width)]:
            usual = height, width
        case _:
            usual = USUAL_PX, USUAL_PX
    height, width = (
        side.get_length() if side.is_static else px for side, px in zip(list(shapes[0])[2:], usual, strict=True)
    )
    if not 0 < min(height, width) <= max(height, width) <= MAX_PX:
        raise ModelError(f"This model takes {width}×{height} px, and the most is {MAX_PX} px a side.")
    graph.reshape([1, 3, height, width])
    return width, height


def _rows(output: Floats, classes: int, min_score: float) -> Floats:
    match output.shape:
        case 1, _, channels if channels == 5 + classes:  # YOLOv7 and YOLOv5, with a score for any object at all
            rows = _of_cells(output[0, :, :4], output[0, :, 4:5] * output[0, :, 5:], min_score)
        case 1, _, 6:  # Ultralytics with NMS, or one that needs none
            rows = output[0]
        case 1, channels, _ if channels == 4 + classes:  # Ultralytics
            rows = _of_cells(output[0, :4].T, output[0, 4:].T, min_score)
        case _, 7:  # YOLOv7 with --end2end, whose rows start with the picture's number
            rows = output[:, [1, 2, 3, 4, 6, 5]]
        case shape:
            raise ModelError(f"An output of shape {list(shape)} does not fit {classes} classes. {HOW_TO_EXPORT}")
    if not np.isin(rows[:, 5], range(classes)).all():
        raise ModelError(f"This model's output does not fit {classes} classes.")
    if not np.isfinite(rows).all() or rows[:, 4].max(initial=0) > 1.001 or 0 < output.max(initial=0) <= 2:
        raise ModelError(f"This model does not give boxes in pixels with scores up to 1. {HOW_TO_EXPORT}")
    return rows[rows[:, 4] > min_score]


def _of_cells(boxes: Floats, scores: Floats, min_score: float) -> Floats:
    """From each cell's centre and size, and its score for each class."""
    cells, classes = np.nonzero(~(scores <= min_score))
    centres, reaches = boxes[cells, :2], boxes[cells, 2:] / 2
    return np.column_stack([centres - reaches, centres + reaches, scores[cells, classes], classes])
