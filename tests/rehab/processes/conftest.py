"""Tests against real processes, on the embedded set-up and on PostgreSQL with Redis."""

import pytest

from tests.fixtures.server import wait_for
from tests.fixtures.services import RedisServer
from tests.rehab.processes.sites import Site


@pytest.fixture(scope="module")
def redis():
    with RedisServer() as redis:
        yield redis.start()


@pytest.fixture(scope="module")
def state_for(request):
    """Call it for the environment of an empty installation."""

    def state_for(setup):
        if setup == "embedded":
            return {}
        new_database, redis = request.getfixturevalue("new_database"), request.getfixturevalue("redis")
        return {"DATABASE_URL": new_database(), "REDIS_URL": redis.url}

    return state_for


@pytest.fixture(scope="module", params=["embedded", "postgresql"])
def setup(request):
    return request.param


@pytest.fixture(scope="module")
def shared_site(setup, state_for, landmark_model, tmp_path_factory):
    with Site(tmp_path_factory.mktemp(setup), **state_for(setup)) as site:
        yield site


@pytest.fixture
def site(shared_site):
    """It is shared by a module's tests, and left running and idle by each."""
    (shared_site.folder / "pieces.log").write_text("")
    yield shared_site
    print(shared_site.log)
    wait_for(lambda: shared_site.get("health/")["queue"]["jobs"] == 0)
