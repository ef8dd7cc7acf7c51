from contextlib import suppress

import pytest

from benchmarks.places import FOOTAGE
from detection.models import ModelError, mediapipe

pytest_plugins = [
    f"tests.fixtures.{name}" for name in ("people", "sessions", "visits", "server", "services", "browser")
]


def pytest_addoption(parser):
    parser.addoption("--no-skips", action="store_true", help="fail if a test that needs no GPU is skipped")


def pytest_sessionstart():
    """Fetches the models as a first start does. Offline, only the tests that need them fail, and say why."""
    with suppress(ModelError):
        mediapipe.fetch()


def pytest_sessionfinish(session):
    if not session.config.getoption("--no-skips"):
        return
    skipped = session.config.pluginmanager.get_plugin("terminalreporter").stats.get("skipped", [])
    if any("gpu" not in getattr(report, "keywords", ()) for report in skipped):
        session.exitstatus = pytest.ExitCode.TESTS_FAILED


@pytest.fixture(scope="session")
def footage():
    if not FOOTAGE.is_dir():
        pytest.skip("needs the footage in ../shared/footage")
    return FOOTAGE
