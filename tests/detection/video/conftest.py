from functools import cache

import pytest

from tests.detection.video.numbered import TIMINGS, record


@pytest.fixture(scope="session")
def stored(tmp_path_factory):
    """A video of a named kind, with no ending, as originals are kept."""
    return cache(lambda kind: record(tmp_path_factory.mktemp("video") / "original", **TIMINGS[kind]))
