import runpy

import pytest
import requests
from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from django.core.exceptions import ImproperlyConfigured
from django.test import Client
from werkzeug import Response

from rehab.clinics.models import Member, Role
from rehab.clinics.services import change_member, invite_member, reset_password, welcome_link
from rehab.settings import accounts
from tests.fixtures.people import confirm_password, is_signed_in, signed_in
from tests.rehab.web.mock_provider import running_provider


@pytest.fixture
def provider(owner, settings, monkeypatch):
    with running_provider() as provider:
        for name, value in provider.environment.items():
            monkeypatch.setenv(name, value)
        settings.SOCIALACCOUNT_PROVIDERS = runpy.run_path(accounts.__file__)["SOCIALACCOUNT_PROVIDERS"]
        yield provider


def way_back(client, **form):
    """Goes to the provider as a browser would, and returns the address that it sends the browser on to."""
    there = client.post("/accounts/sso/start/", form)["Refresh"].partition("url=")[2]
    return requests.get(there, allow_redirects=False, timeout=60).headers["Location"]


def go_round(client, **form):
    return client.get(way_back(client, **form), follow=True)


def link_of(member):
    return {"member": member.pk, "key": welcome_link(member).split("/")[-2]}


@pytest.fixture
def invited(owner):
    return invite_member(clinic=owner.clinic, username="mai", role=Role.CLINICIAN)


@pytest.fixture
def linked(provider, invited):
    go_round(Client(), **link_of(invited))
    return Member.objects.get(pk=invited.pk)


def test_it_is_off_until_a_provider_is_named(owner, client):
    assert "Continue with" not in client.get("/accounts/login/").text
    assert client.post("/accounts/sso/start/").status_code == 404


def test_an_invited_member_signs_in_with_no_password_of_ours(linked, client):
    assert "Continue with St Anne" in client.get("/accounts/login/").text
    assert go_round(client, next="/tokens/").redirect_chain[-1][0] == "/tokens/"
    assert client.get("/api/v1/me/").json()["username"] == "mai"
    assert not linked.has_usable_password()


def test_a_link_cannot_be_used_for_a_second_identity(provider, invited, client):
    link = link_of(invited)
    go_round(Client(), **link)
    provider.subject = "staff-2"
    assert "not linked" in go_round(client, **link).text


def test_a_stranger_gets_no_account_even_under_a_members_name(provider, client):
    assert "not linked" in go_round(client).text
    assert not is_signed_in(client)
    assert Member.objects.count() == 1


def test_a_link_left_half_used_does_not_pass_to_the_next_person(provider, invited, client):
    way_back(client, **link_of(invited))
    assert "not linked" in go_round(client).text


def test_a_member_links_their_own_account_after_giving_their_password(provider, colleague, client):
    tab = signed_in(colleague)
    assert "Confirm that it is you" in go_round(tab).text
    confirm_password(tab)
    go_round(client)
    assert client.get("/api/v1/me/").json()["username"] == "colleague"


@pytest.mark.parametrize("end", [reset_password, lambda member: change_member(member, is_active=False)])
def test_a_reset_or_deactivation_ends_it(linked, client, end):
    end(linked)
    go_round(client)
    assert not is_signed_in(client)


def test_a_second_factor_is_still_asked_for(linked, client):
    TOTP.activate(linked, generate_totp_secret())
    assert "Enter your code" in go_round(client).text


@pytest.mark.parametrize("claims", [{"aud": "another app"}, {"iss": "another provider"}, {"exp": 1}])
def test_a_token_that_was_not_meant_for_here_and_now_is_refused(provider, linked, client, claims):
    provider.claims = claims
    assert "did not answer as it should" in go_round(client).text
    assert not is_signed_in(client)


def test_the_answer_counts_only_in_the_browser_that_asked(linked, client):
    client.get(way_back(Client()))
    assert not is_signed_in(client)


def test_a_refusal_or_a_provider_that_is_down_gets_a_message(provider, client):
    provider.refuses = True
    assert "was cancelled" in go_round(client).text
    provider.configuration = lambda request: Response(status=503)
    assert "did not answer" in client.post("/accounts/sso/start/", follow=True).text


def test_a_provider_without_tls_is_refused_at_start(monkeypatch):
    monkeypatch.setenv("REHAB_OIDC_ISSUER", "http://provider.invalid")
    with pytest.raises(ImproperlyConfigured, match="https"):
        runpy.run_path(accounts.__file__)
