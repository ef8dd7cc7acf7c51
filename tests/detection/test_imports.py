import subprocess
import sys

from benchmarks.places import CHECKOUT


def test_analysis_starts_without_the_libraries_that_it_seldom_needs():
    command = [sys.executable, "-c", "import sys, detection.batch; print(*sys.modules)"]
    imported = set(subprocess.check_output(command, cwd=CHECKOUT, text=True).split())
    assert "openvino" in imported
    assert not imported & {"matplotlib", "onnx", "pydantic", "torch"}
