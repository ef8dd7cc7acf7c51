"""The networks: their definition, their weights and what runs them."""

import os
import sys

# Both libraries report home unless told otherwise before they are imported.
# OpenVINO uses a stub when its telemetry package cannot be imported, which a None entry ensures.
sys.modules["openvino_telemetry"] = None  # type: ignore[assignment]
os.environ.update(YOLO_OFFLINE="true", YOLO_AUTOINSTALL="false")


class ModelError(Exception):
    """A model is missing or cannot be used. The message says what to do."""
