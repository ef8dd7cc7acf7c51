"""From a model's file to its detector: our own `hands.xml`, a tuned model, or an ONNX export. None is a pickle."""

import hashlib
from collections.abc import Sequence
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path
from zipfile import BadZipFile, ZipFile

import numpy as np

from detection.hands.detect import Detector, input_size
from detection.models import ModelError
from detection.models.head import CHANNELS, STRIDES
from detection.models.runtime import Network
from detection.results import Pixels

# These are slow to import, and the built-in detector needs none of them.
lazy from detection.hands.foreign import ForeignDetector
lazy from detection.models.bundle import Bundle, Card
lazy from detection.models.exported import ExportedYolo, name_classes

MAX_BYTES = 700_000_000  # YOLOv7's largest, E6E, takes about 600 MB.
TOO_LARGE = f"A model may take up to {MAX_BYTES // 10**6} MB."
TRIAL_PX = (640, 360)

type MaybeCard = Card | None  # A dataclass that named `Card` itself would import it at once.


@dataclass(frozen=True)
class Model:
    """A file that `open_detector` has been seen to run."""

    path: Path
    name: str  # as a run records it
    card: MaybeCard


class TunedDetector(Detector):
    def __init__(self, size_px: tuple[int, int], bundle: Bundle) -> None:
        super().__init__(size_px, bundle.weights)
        self.bundle = bundle  # Which keeps its files on disk.


def open_detector(size_px: tuple[int, int], path: Path) -> Detector | ForeignDetector:
    if path.suffix == ".xml":
        return Detector(size_px, path)
    if bundle := _bundle(path):
        return TunedDetector(size_px, bundle)
    with path.open("rb") as file:
        digest = hashlib.file_digest(file, "sha256").hexdigest()
    return ForeignDetector(size_px, _exported(path, digest), f"onnx-{digest[:8]}")


def check_model(path: Path, scratch: Path, classes: Sequence[str] = ()) -> Model:
    """Raises ModelError if it does not fit. With `classes` for an ONNX file, the result is a copy in `scratch`."""
    if path.stat().st_size > MAX_BYTES:
        raise ModelError(TOO_LARGE)
    bundle = _bundle(path)
    if bundle or path.suffix == ".xml":
        _check_head(bundle.weights if bundle else path)
    elif classes:
        name_classes(path, classes, path := scratch / "named.onnx")
    try:
        detector = open_detector(TRIAL_PX, path)
        detector.batch([_noise(TRIAL_PX)])
    finally:
        _exported.cache_clear()  # A web server has no further use for it.
    return Model(path, detector.name, bundle.card if bundle else None)


def class_list(text: str) -> list[str]:
    """From names with commas between them."""
    return [name.strip() for name in text.split(",") if name.strip()]


def _bundle(path: Path) -> Bundle | None:
    with path.open("rb") as file:
        start = file.read(2)
    try:
        names = ZipFile(path).namelist() if start == b"PK" else []
    except BadZipFile:
        names = []
    if start[:1] == b"\x80" or any(name.endswith(".pkl") for name in names):
        raise ModelError("This is a PyTorch pickle, which can run code, and is never loaded. Export it to ONNX.")
    return Bundle(path) if start == b"PK" else None


def _check_head(weights: Path) -> None:
    width, height = size_px = input_size(TRIAL_PX)
    try:
        shapes = [level.shape for level in Network(weights, size_px, white=255)(_noise(size_px))]
    except RuntimeError:
        shapes = []
    if shapes != [(CHANNELS, height // stride, width // stride) for stride in STRIDES]:
        raise ModelError("This is not a network of the shape that this version trains. Tune it again.")


def _noise(size_px: tuple[int, int]) -> Pixels:
    return np.random.default_rng(0).integers(0, 256, (size_px[1], size_px[0], 3), np.uint8)


# A worker opens the same model for piece after piece. The digest tells when a path has come to hold another.
@lru_cache(maxsize=1)
def _exported(path: Path, _digest: str) -> ExportedYolo:
    return ExportedYolo(path)
