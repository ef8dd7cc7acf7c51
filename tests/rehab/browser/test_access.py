"""An administrator's first day, in a real browser, so under the content security policy."""

import re

import pytest
from axe_playwright_python.sync_playwright import Axe
from playwright.sync_api import expect

from tests.fixtures.people import PASSWORD
from tests.fixtures.server import Server
from tests.rehab.web.mock_provider import running_provider


@pytest.fixture
def site(landmark_model, tmp_path):
    with running_provider() as provider, Server(tmp_path, **provider.environment) as server:
        yield server


def press(page, name, *, leads_to):
    page.get_by_role("button", name=name, exact=True).or_(page.get_by_role("link", name=name, exact=True)).click()
    expect(page.get_by_role("heading", name=leads_to, level=1)).to_be_visible()
    found = Axe().run(page)
    assert not found.violations_count, found.generate_report()


def choose(page, name, *, leads_to):
    page.locator(".topbar summary").click()
    press(page, name, leads_to=leads_to)


def test_an_administrator_makes_a_token_and_invites_a_member_who_signs_on_and_falls_idle(site, page):
    page.clock.install()
    page.goto(site.link)
    for label, value in {"Clinic": "Riverside", "Username": "ann", "Password": PASSWORD}.items():
        page.get_by_label(label).fill(value)
    page.get_by_role("button", name="Create account").click()

    choose(page, "API tokens", leads_to="API tokens")
    press(page, "Make a token", leads_to="Confirm that it is you")
    page.get_by_label("Password").fill(PASSWORD)
    press(page, "Confirm", leads_to="Make a token")
    page.get_by_label("Name").fill("Hospital records")
    press(page, "Make token", leads_to="Your new token")
    press(page, "Done", leads_to="API tokens")
    page.get_by_role("link", name="API reference").click()
    expect(page.get_by_text("/api/v1/changes/")).to_be_visible()
    page.go_back()
    choose(page, "Your account", leads_to="Your account")
    press(page, "Set up", leads_to="Set up two-factor sign-in")
    choose(page, "Audit log", leads_to="Audit log")
    expect(page.get_by_text("token: added")).to_be_visible()

    choose(page, "Members", leads_to="Members")
    press(page, "Invite a member", leads_to="Invite a member")
    page.get_by_label("Full name").fill("Trần Mai")
    page.get_by_label("Username").fill("mai")
    press(page, "Make their link", leads_to="Trần Mai")
    link = page.get_by_label("Link", exact=True).input_value()
    choose(page, "Sign out", leads_to="Sign in")
    page.goto(link)
    page.get_by_role("button", name="Continue with St Anne's").click()
    expect(page.locator(".topbar summary")).to_contain_text("mai")

    left_s = [30]

    def tell_time_left(route):
        if route.request.method == "POST":
            left_s.append(1800)
        route.fulfill(body=str(left_s[-1]))

    page.route("**/accounts/idle/", tell_time_left)
    page.reload()
    page.clock.fast_forward(20_000)
    page.get_by_role("button", name="Stay signed in").click()
    expect(page.get_by_role("dialog")).to_be_hidden()
    page.unroute_all(behavior="wait")
    page.context.clear_cookies()
    page.clock.fast_forward("31:00")
    expect(page).to_have_url(re.compile("/accounts/login/"))
