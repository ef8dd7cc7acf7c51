"""What the benchmarks need from outside the package."""

import os
from pathlib import Path

CHECKOUT = Path(__file__).absolute().parent.parent
FOOTAGE = Path(os.environ.get("REHAB_FOOTAGE", CHECKOUT.parent / "shared" / "footage"))
PEER_PYTHON = CHECKOUT / ".venv-peer" / "bin" / "python"  # `make bench` builds it.
PEER = CHECKOUT / "benchmarks" / "peer.py"
