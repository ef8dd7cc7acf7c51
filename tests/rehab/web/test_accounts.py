from allauth.mfa.totp.internal.auth import TOTP, generate_totp_secret
from django.core.management import call_command
from django.test import Client

from rehab.clinics.models import Event, Member
from rehab.clinics.services import setup_key
from tests.fixtures.people import PASSWORD, api_as, is_signed_in, sign_in, signed_in

FIRST = {"clinic_name": "Riverside", "username": "ann", "password": PASSWORD}


def test_the_setup_link_works_once(app, client):
    link = f"/setup/{setup_key()}/"
    assert "No patients yet" in client.post(link, FIRST, follow=True).text
    client.post(link, FIRST | {"username": "bob"})
    assert list(Member.objects.values_list("username", "role")) == [("ann", "admin")]


def test_a_wrong_setup_link_creates_nobody(app, client):
    client.post("/setup/guess/", FIRST)
    assert not Member.objects.exists()


def test_setup_says_what_is_wrong_with_a_password_or_username(app, client):
    assert "too short" in client.post(f"/setup/{setup_key()}/", FIRST | {"password": "abc"}).text
    assert "valid username" in client.post(f"/setup/{setup_key()}/", FIRST | {"username": "Ann Lee"}).text


def test_only_the_right_password_signs_in(owner, client):
    assert "not correct" in client.post("/accounts/login/", {"login": "owner", "password": "wrong"}).text
    assert "Sign out" in client.post("/accounts/login/", {"login": "Owner", "password": PASSWORD}, follow=True).text


def test_five_wrong_passwords_stop_that_name_at_that_address_alone(owner, colleague, client):
    for _ in range(5):
        sign_in(client, "owner", "wrong")
    assert "Too many failed" in sign_in(client, "OWNER").text
    assert not is_signed_in(client)
    assert "Sign out" in sign_in(Client(), "colleague").text
    assert "Sign out" in sign_in(Client(REMOTE_ADDR="127.0.0.2"), "owner").text


def test_one_address_cannot_try_name_after_name(owner, client):
    for number in range(30):
        sign_in(client, f"guess{number}")
    assert "Too many failed" in sign_in(client, "owner").text


def test_signing_in_never_leads_to_another_site(owner, client):
    response = client.post("/accounts/login/?next=//elsewhere.invalid/", {"login": "owner", "password": PASSWORD})
    assert response.url == "/"


def test_a_new_password_signs_out_the_other_browsers(owner, pages):
    elsewhere = signed_in(owner)
    new = "quite another password"
    pages.post("/accounts/password/", {"oldpassword": PASSWORD, "password1": new, "password2": new})
    assert (is_signed_in(pages), is_signed_in(elsewhere)) == (True, False)


def test_anyone_can_change_their_name_but_not_their_role(viewer):
    signed_in(viewer).post("/accounts/", {"name": "Lê Văn An", "role": "admin"})
    api_as(viewer).patch("/api/v1/me/", {"role": "admin"})
    viewer.refresh_from_db()
    assert (viewer.get_full_name(), viewer.role) == ("Lê Văn An", "viewer")


def test_the_operator_can_let_a_locked_out_administrator_back_in(owner, client, capsys, monkeypatch):
    monkeypatch.setattr("rehab.ops.database.migrate", lambda: None)
    TOTP.activate(owner, generate_totp_secret())
    call_command("resetuser", "Owner")
    assert "Sign out" in sign_in(client, "owner", capsys.readouterr().out.split()[-1]).text
    assert Event.objects.get(route="rehab resetuser").changes == {"member": ["password", "two_factor"]}
