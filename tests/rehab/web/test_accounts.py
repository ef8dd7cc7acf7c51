from rehab.clinics.models import Member
from rehab.clinics.services import setup_key
from tests.fixtures.people import PASSWORD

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


def test_pages_allow_no_inline_script_and_are_never_cached(pages):
    response = pages.get("/patients/")
    assert "default-src 'self'" in response["Content-Security-Policy"]
    assert "unsafe" not in response["Content-Security-Policy"]
    assert "no-store" in response["Cache-Control"]
