"""Times lists, a 100-session patient's page and a 60-session PDF, in a clinic of 2,000 patients and 40,000 sessions.

The clinic is built on SQLite in a temporary folder, which takes about a minute. Each time is the median of whole
requests, from the first middleware to the last byte, with no network.
"""

import argparse
import os
from importlib import import_module
from pathlib import Path
from tempfile import TemporaryDirectory

import django

parser = argparse.ArgumentParser(prog="python -m benchmarks.reports", description=__doc__)
parser.add_argument("--patients", type=int, default=2000)
parser.add_argument("--sessions", type=int, default=40_000)
parser.add_argument("--keep", type=Path, metavar="FOLDER", help="build the clinic here, or use the one that is here")
options = parser.parse_args()

with TemporaryDirectory() as folder:
    os.environ.update(REHAB_DATA_DIR=str(options.keep or folder), DJANGO_SETTINGS_MODULE="rehab.settings")
    for name in ("DATABASE_URL", "REDIS_URL", "REHAB_S3_BUCKET", "REHAB_PUBLIC_URL"):
        os.environ.pop(name, None)  # It must never write to a real installation.
    import_module("rehab.home").prepare()
    django.setup()
    import_module("benchmarks.reports.timing").main(options.patients, options.sessions)
