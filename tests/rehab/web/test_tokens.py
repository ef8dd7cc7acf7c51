import pytest
from django.test import Client

from rehab.clinics.models import Token
from tests.fixtures.people import api_as, confirm_password, is_signed_in, signed_in


@pytest.fixture
def make(pages):
    def make(**choices):
        confirm_password(pages)
        return pages.post("/tokens/add/", {"name": "Records", **choices}).context["secret"]

    return make


def holding(secret):
    return Client(headers={"Authorization": f"Bearer {secret}"})


def test_making_one_takes_the_password_again(pages):
    assert pages.post("/tokens/add/", {"name": "Records"}).url.startswith("/accounts/confirm/")
    assert not Token.objects.exists()


def test_it_is_shown_once_and_never_stored(make, pages):
    secret = make()
    assert is_signed_in(holding(secret))
    assert secret not in pages.get("/tokens/").text + str(Token.objects.values().get())


def test_the_page_says_whether_it_has_been_used(make, pages):
    secret = make()
    assert "Never" in pages.get("/tokens/").text
    holding(secret).get("/api/v1/patients/")
    assert "Never" not in pages.get("/tokens/").text


def test_a_revoked_one_stops_at_once(make, pages):
    program = holding(make())
    pages.post(f"/tokens/{Token.objects.get().pk}/revoke/")
    assert program.get("/api/v1/me/").json() == {"detail": "This token is unknown, or has been revoked."}


def test_a_read_only_one_says_why_it_cannot_write(make):
    program = holding(make(read_only="on"))
    assert is_signed_in(program)
    assert program.post("/api/v1/patients/").json() == {"detail": "This token is read-only."}


def test_it_opens_no_page(make):
    assert holding(make()).get("/members/").status_code == 302


def test_only_its_member_or_an_administrator_can_revoke_it(colleague, viewer, api):
    program = api_as(colleague)
    address = f"/api/v1/tokens/{colleague.tokens.get().pk}/"
    assert signed_in(viewer).delete(address).status_code == 404
    assert api.delete(address).status_code == 204
    assert not is_signed_in(program)
