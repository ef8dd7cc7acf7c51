from datetime import datetime, timedelta

import pytest
from django.contrib.auth.tokens import default_token_generator
from django.test import Client

from rehab.clinics.models import Member
from tests.fixtures.people import api_as, is_signed_in, sign_in, signed_in

NEW = "the new password"
CHOICE = {"new_password1": NEW, "new_password2": NEW}


@pytest.fixture
def link(pages):
    invitation = {"username": "mai", "name": "Trần Mai", "role": "clinician"}
    return pages.post("/members/invite/", invitation, follow=True).context["link"]


def test_an_invited_member_chooses_a_password_and_is_in(link, client, owner):
    assert "too short" in client.post(link, {"new_password1": "abc", "new_password2": "abc"}).text
    client.post(link, CHOICE)
    assert client.get("/api/v1/me/").json()["role"] == "clinician"
    assert client.get("/api/v1/clinic/").json()["id"] == str(owner.clinic_id)


def test_a_link_works_once(link, client):
    Client().post(link, CHOICE)
    assert "no longer works" in client.get(link).text


def test_a_link_lapses_after_three_days(link, client, monkeypatch):
    later = datetime.now() + timedelta(days=3, minutes=1)  # noqa: DTZ005
    monkeypatch.setattr(default_token_generator, "_now", lambda: later)
    assert "no longer works" in client.get(link).text


def test_a_link_opens_no_other_account(link, client, owner):
    forged = link.replace(str(Member.objects.get(username="mai").pk), str(owner.pk))
    assert client.post(forged, CHOICE).status_code == 404


def test_a_username_is_taken_whatever_its_case(pages):
    assert "taken" in pages.post("/members/invite/", {"username": "OWNER", "role": "viewer"}).text


def test_a_reset_ends_the_old_password_and_its_sessions(pages, colleague, client):
    theirs = signed_in(colleague)
    link = pages.post(f"/members/{colleague.pk}/reset-password/", follow=True).context["link"]
    assert not is_signed_in(theirs)
    assert "not correct" in sign_in(client, "colleague").text
    Client().post(link, CHOICE)
    assert "Sign out" in sign_in(client, "colleague", NEW).text


def test_deactivation_ends_sessions_and_sign_in_and_tokens_for_good(pages, colleague, client):
    tab, program = signed_in(colleague), api_as(colleague)
    pages.post(f"/members/{colleague.pk}/deactivate/")
    assert "Account deactivated" in sign_in(client, "colleague").text
    assert not any(map(is_signed_in, (tab, program, client)))
    pages.post(f"/members/{colleague.pk}/activate/")
    assert "Sign out" in sign_in(client, "colleague").text
    assert not is_signed_in(program)


def test_a_new_role_holds_at_once(pages, colleague):
    tab = signed_in(colleague)
    pages.post(f"/members/{colleague.pk}/", {"role": "viewer"})
    assert tab.get("/patients/add/").status_code == 403


def test_the_last_administrator_stays_one_even_with_another_invited(pages, api, owner):
    api.post("/api/v1/members/", {"username": "next", "role": "admin"})
    assert "without an administrator" in pages.post(f"/members/{owner.pk}/", {"role": "viewer"}).text
    assert api.patch(f"/api/v1/members/{owner.pk}/", {"is_active": False}).status_code == 400
    assert api.get("/api/v1/me/").json()["role"] == "admin"


def test_the_api_gives_a_link_only_in_answer_to_a_write(api, client):
    invited = api.post("/api/v1/members/", {"username": "mai", "role": "viewer"}).json()
    shown = api.get(f"/api/v1/members/{invited['id']}/")
    assert shown.json()["waiting"]
    assert "welcome" not in shown.text
    second = api.post(f"/api/v1/members/{invited['id']}/reset-password/").json()
    assert [client.get(answer["link"]).status_code for answer in (invited, second)] == [404, 200]
