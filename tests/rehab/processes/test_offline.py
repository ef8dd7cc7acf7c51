"""Nothing leaves the machine, nor tries to: every system call that names an address is recorded.

It runs in a network namespace that has only loopback. `CI` is unset and the home folder is new, because libraries
that report home keep quiet for either.
"""

import re
import shlex
import subprocess
import sys

import numpy as np
import pytest

from detection.models import mediapipe
from tests.fixtures.server import CHECKOUT, REHAB
from tests.fixtures.services import program, unshare


@pytest.fixture
def traced(tmp_path):
    """Call it with a command, for what that printed and every network address and port that it named."""

    def traced(*command):
        calls = "trace=connect,sendto,sendmsg,sendmmsg"
        strace = [program("strace"), "--follow-forks", "--seccomp-bpf", "-s0", "-e", calls, "-o", "calls", *command]
        inside = f"{program('ip')} link set lo up && exec {shlex.join(strace)}"
        environment = {"HOME": str(tmp_path), "PYTHONPATH": str(CHECKOUT), "REHAB_MODEL_DIR": str(mediapipe.folder())}
        options = {
            "cwd": tmp_path,
            "env": environment | {"PATH": "/usr/bin:/bin"},
            "capture_output": True,
            "text": True,
        }
        result = subprocess.run([*unshare("--net"), "sh", "-c", inside], **options)
        assert result.returncode == 0, result.stdout + result.stderr
        named = re.findall(r'sa_family=AF_INET6?, \w+=htons\((\d+)\)[^"]*"([^"]+)"', (tmp_path / "calls").read_text())
        return result.stdout, {f"{address} {port}" for port, address in named}

    return traced


def test_serving_analysis_and_reports_reach_nothing_but_the_server(traced, landmark_model, video):
    printed, addresses = traced(sys.executable, "-m", "tests.rehab.processes.a_day")
    assert addresses == {f"127.0.0.1 {printed.split()[-1]}"}


def test_training_and_export_reach_nothing(traced, tmp_path):
    pytest.importorskip("torch", reason="needs the extra `lab`")
    from detection.lab.examples import Label, store
    from detection.lab.recipe import SHARES

    noise = np.random.default_rng(0).integers(0, 255, (192, 320, 3), np.uint8)
    for part in SHARES:
        store([(noise, (Label((100, 50, 180, 130)),))], tmp_path / "data" / part)
    lab = shlex.join([*REHAB, "lab"])
    script = f"{lab} train --data data --run run --steps 1 && {lab} export --data data --run run --out model"
    _printed, addresses = traced("sh", "-c", script)
    assert (tmp_path / "model" / "hands.xml").exists()
    assert addresses == set()
