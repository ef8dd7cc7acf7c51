import time

import pytest
from django.test import Client

from tests.fixtures.people import is_signed_in, sign_in

PAGE = {"Accept": "text/html,*/*"}


@pytest.fixture
def tab(owner):
    sign_in(client := Client(), "owner")
    return client


@pytest.fixture
def wait(monkeypatch):
    def wait(minutes):
        earlier = time.time
        monkeypatch.setattr(time, "time", lambda: earlier() + 60 * minutes)

    return wait


def test_half_an_hour_of_nothing_signs_out(tab, wait):
    wait(25)
    assert is_signed_in(tab)
    assert 0 < int(tab.get("/accounts/idle/").text) <= 300
    wait(5)
    assert not is_signed_in(tab)
    assert tab.get("/accounts/idle/").text == "0"


@pytest.mark.parametrize(
    "act", [lambda tab: tab.get("/tokens/", headers=PAGE), lambda tab: tab.post("/accounts/idle/")]
)
def test_opening_a_page_or_typing_starts_the_clock_afresh(tab, wait, act):
    wait(20)
    act(tab)
    wait(20)
    assert is_signed_in(tab)


def test_a_page_that_polls_does_not_and_is_reloaded_once_signed_out(tab, wait):
    wait(20)
    tab.get("/tokens/", headers=PAGE | {"HX-Request": "true"})
    wait(20)
    assert tab.get("/tokens/", headers={"HX-Request": "true"})["HX-Refresh"] == "true"


def test_the_cookie_ends_with_the_browser_and_is_hidden_from_scripts(tab, settings):
    cookie = tab.cookies[settings.SESSION_COOKIE_NAME]
    assert (cookie["expires"], cookie["httponly"], cookie["samesite"]) == ("", True, "Lax")
