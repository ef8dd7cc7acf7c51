import time
from base64 import b32decode

import pytest
from cryptography.hazmat.primitives.hashes import SHA1
from cryptography.hazmat.primitives.twofactor.totp import TOTP

from rehab.clinics.models import Event
from rehab.clinics.services import reset_password, welcome_link
from tests.fixtures.people import PASSWORD, api_as, confirm_password, is_signed_in, sign_in, signed_in


def turn_on(client):
    """Returns the phone, which gives the present code, and the recovery codes."""
    confirm_password(client)
    key = b32decode(client.get("/accounts/two-factor/on/").context["form"].secret)

    def phone():
        return TOTP(key, 6, SHA1(), 30).generate(time.time()).decode()

    return phone, client.post("/accounts/two-factor/on/", {"code": phone()}, follow=True).context["unused_codes"]


def enter(client, code):
    return client.post("/accounts/login/code/", {"code": code}, follow=True)


@pytest.fixture
def second_factor(colleague):
    return turn_on(signed_in(colleague))


def test_the_password_alone_no_longer_signs_in(second_factor, client):
    phone, _ = second_factor
    assert "Enter your code" in sign_in(client, "colleague").text
    assert "Incorrect code" in enter(client, "12345").text
    assert not is_signed_in(client)
    enter(client, phone())
    assert is_signed_in(client)
    assert Event.objects.filter(action="sign_in_failed").count() == 1


def test_a_recovery_code_works_once(second_factor, client):
    for works in (True, False):
        client.logout()
        sign_in(client, "colleague")
        enter(client, second_factor[1][0])
        assert is_signed_in(client) == works


def test_codes_cannot_be_guessed_at_length(second_factor, client):
    sign_in(client, "colleague")
    for _ in range(5):
        enter(client, "12345")
    assert "Too many failed" in enter(client, second_factor[0]()).text


def test_a_reset_link_does_not_get_round_it(second_factor, colleague, client):
    reset_password(colleague)
    response = client.post(welcome_link(colleague), {"new_password1": PASSWORD, "new_password2": PASSWORD}, follow=True)
    assert "Enter your code" in response.text
    assert not is_signed_in(client)


def test_turning_it_off_takes_the_password_again(second_factor, colleague, client):
    unattended = signed_in(colleague)
    assert unattended.post("/accounts/two-factor/off/").url.startswith("/accounts/confirm/")
    confirm_password(unattended)
    unattended.post("/accounts/two-factor/off/")
    assert "Sign out" in sign_in(client, "colleague").text


def test_an_administrator_can_take_it_off(second_factor, colleague, pages, client):
    pages.post(f"/members/{colleague.pk}/remove-two-factor/")
    assert "Sign out" in sign_in(client, "colleague").text


def test_a_clinic_can_require_it_of_browsers_while_tokens_go_on(pages, colleague):
    pages.post("/members/", {"name": "Riverside", "requires_two_factor": "on"})
    tab = signed_in(colleague)
    assert tab.get("/patients/").url == "/accounts/two-factor/on/"
    assert tab.get("/api/v1/patients/").status_code == 403
    assert api_as(colleague).get("/api/v1/patients/").status_code == 200
    turn_on(tab)
    assert tab.get("/patients/").status_code == 200
