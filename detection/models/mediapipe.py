"""MediaPipe's model files (Apache-2.0), taken once from Google's own wheel through the user's package index.

The `mediapipe` package is never installed: current versions hold no models and send usage metrics.
"""

import hashlib
import os
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory
from zipfile import ZipFile

from platformdirs import user_cache_path

from detection.models import ModelError

WHEEL = "mediapipe==0.10.21"
HAND_LANDMARKS = "hand_landmark/hand_landmark_full.tflite"
FACES = "face_detection/face_detection_full_range_sparse.tflite"
SHA256 = {
    HAND_LANDMARKS: "11c272b891e1a99ab034208e23937a8008388cf11ed2a9d776ed3d01d0ba00e3",
    FACES: "2c3728e6da56f21e21a320433396fb06d40d9088f2247c05e5635a688d45dfe1",
}


def folder() -> Path:
    return Path(os.environ.get("REHAB_MODEL_DIR") or user_cache_path("grasp-rehab") / "models")


def path_of(model: str) -> Path:
    """Where a fetched model lies. Never downloads, so a job may call it."""
    if not _intact(model):
        raise ModelError(f"The model file {_place(model)} is missing or damaged. Start the app again to fetch it.")
    return _place(model)


def fetch() -> None:
    """Does nothing when the files are there already."""
    missing = [model for model in SHA256 if not _intact(model)]
    if not missing:
        return
    folder().mkdir(parents=True, exist_ok=True)
    with TemporaryDirectory(dir=folder()) as scratch, ZipFile(_download(Path(scratch))) as wheel:
        for model in missing:
            Path(wheel.extract(f"mediapipe/modules/{model}", scratch)).replace(_place(model))
            path_of(model)


def _download(scratch: Path) -> Path:
    """The models are the same in every build, so any system can ask for this one."""
    build = ["--only-binary=:all:", "--platform=manylinux_2_28_x86_64", "--python-version=3.11"]
    command = [sys.executable, "-m", "pip", "download", "--no-deps", *build, f"--dest={scratch}", WHEEL]
    pip = subprocess.run(command, capture_output=True, text=True, check=False)
    if pip.returncode:
        reason = pip.stderr.strip().rpartition("\n")[2]
        raise ModelError(
            f"pip could not download {WHEEL} ({reason}). With no network, copy "
            f"{' and '.join(SHA256)} from that wheel's mediapipe/modules folder straight into {folder()}."
        )
    return next(scratch.glob("*.whl"))


def _place(model: str) -> Path:
    return folder() / Path(model).name


def _intact(model: str) -> bool:
    return _place(model).is_file() and hashlib.sha256(_place(model).read_bytes()).hexdigest() == SHA256[model]
