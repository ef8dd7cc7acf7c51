"""Every route, by every method that it takes, as each kind of caller."""

import re
from dataclasses import dataclass
from urllib.parse import urlencode
from uuid import uuid4

import pytest
from django.db import transaction
from django.test import Client
from django.urls import URLResolver, get_resolver

from rehab.clinics.models import Event
from rehab.patients.models import Patient
from tests.fixtures.people import api_as, signed_in
from tests.rehab.every_route.roles import ADMIN, ANYONE, CLINICIAN, LEAST_ROLES, VIEWER

READS = ("GET", "HEAD")
FORM = "application/x-www-form-urlencoded"
HEADERS = {"Range": "bytes=0-9", "Tus-Resumable": "1.0.0"}


def routes(resolver, prefix="/", namespace=""):
    for route in resolver.url_patterns:
        if isinstance(route, URLResolver):
            yield from routes(route, prefix + str(route.pattern), f"{route.namespace}:" if route.namespace else "")
        else:
            yield namespace + (route.name or str(route.pattern)), prefix + str(route.pattern), route.callback


@dataclass
class Visit:
    name: str
    method: str
    row: object  # The one that the address names, if any.
    status: int
    headers: dict
    content: bytes
    logged: list

    @property
    def least_role(self):
        return LEAST_ROLES[self.name][self.method not in READS]

    @property
    def asks_to_sign_in(self):
        return self.status == 401 or self.headers.get("Location", "").startswith("/accounts/login/")

    @property
    def changed(self):
        return any(event.changes for event in self.logged)

    def __repr__(self):
        return f"{self.method} {self.name}: {self.status}"


def walk(client, rows, **values):
    """Sends `values` as both query and form. Each request is undone before the next."""
    cookies, last_event = client.cookies.output(), Event.objects.values_list("id", flat=True).first() or 0
    client.raise_request_exception, form = False, urlencode(values)
    for name, pattern, view in routes(get_resolver()):
        before_id = re.search(r"([\w-]+)/<uuid:pk>", pattern)
        row = rows[before_id[1]] if before_id and name != "welcome" else None
        address = re.sub(r"<.+?>", "1", pattern.replace("<uuid:pk>", str(row.pk if row else uuid4())))
        methods = view.cls().allowed_methods if hasattr(view, "cls") else ["GET", "POST"]
        for method in sorted(set(methods) - {"OPTIONS"}):
            with transaction.atomic():
                response = client.generic(method, f"{address}?{form}", form, FORM, headers=HEADERS)
                logged = list(Event.objects.filter(id__gt=last_event))
                visit = Visit(name, method, row, response.status_code, response.headers, response.getvalue(), logged)
                transaction.set_rollback(True)
            client.cookies.clear()
            client.cookies.load(cookies.replace("Set-Cookie: ", ""))
            if visit.status != 405:
                yield visit


def those(visits, fault):
    return [visit for visit in visits if fault(visit)]


def tells_of(visit, rows):
    secrets = [rows["patients"].name, "\\u0110", *(str(row.pk) for row in rows.values() if row != visit.row)]
    return any(secret.encode() in visit.content for secret in secrets)


def test_every_route_is_known():
    assert sorted(name for name, _, _ in routes(get_resolver())) == sorted(LEAST_ROLES)


def test_a_stranger_is_asked_to_sign_in(rows):
    visits = list(walk(Client(), rows))
    assert not those(visits, lambda visit: visit.least_role != ANYONE and not visit.asks_to_sign_in)
    assert not those(visits, lambda visit: visit.status >= 500 or tells_of(visit, rows))


def test_another_clinics_administrator_finds_nothing(rows, outsider):
    visits = list(walk(signed_in(outsider), rows))
    assert not those(visits, lambda visit: visit.row and visit.status != 404)
    assert not those(visits, lambda visit: visit.status >= 500 or tells_of(visit, rows))


def test_another_clinics_patient_cannot_be_named_in_a_form_or_a_query(rows, pages, outsider):
    theirs = Patient.objects.create(clinic=outsider.clinic, name="Zenobia", record_number="Z-1")
    day = "2024-03-04"
    enough_for_any_form = {
        "date": day,
        "first_day": day,
        "last_day": day,
        "instrument": "arat",
        "side": "left",
        "value": 1,
    }
    visits = list(walk(pages, rows, patient=theirs.pk, q="Z-1", **enough_for_any_form))
    assert not those(visits, lambda visit: visit.status >= 500 or b"Zenobia" in visit.content)
    assert not those(visits, lambda visit: any(event.clinic_id == outsider.clinic_id for event in visit.logged))


@pytest.mark.parametrize(("who", "role"), [("viewer", VIEWER), ("colleague", CLINICIAN), ("owner", ADMIN)])
def test_each_role_may_do_what_it_should_and_no_more(rows, request, who, role):
    visits = list(walk(signed_in(request.getfixturevalue(who)), rows))
    within = those(visits, lambda visit: ANYONE < visit.least_role <= role)
    beyond = those(visits, lambda visit: visit.least_role > role)
    assert not those(within, lambda visit: visit.status == 403 or visit.asks_to_sign_in or visit.status >= 500)
    # A page that takes no writes shows itself to a POST as it would to a GET.
    shown = {visit.name for visit in within if visit.method == "GET" and visit.status == 200}
    assert not those(
        beyond,
        lambda visit: visit.changed or not (visit.status == 403 or (visit.status == 200 and visit.name in shown)),
    )


def test_a_read_only_token_writes_nothing_and_opens_no_page(rows, owner):
    visits = those(walk(api_as(owner, read_only=True), rows), lambda visit: visit.least_role != ANYONE)
    api = those(visits, lambda visit: visit.name.startswith("api:") and visit.name != "api:docs")
    assert not those(api, lambda visit: (visit.status == 403) == (visit.method in READS) or visit.changed)
    assert not those(visits, lambda visit: visit not in api and not visit.asks_to_sign_in)


def test_whatever_is_shown_is_logged_and_guarded_and_never_cached(rows, pages):
    visits = list(walk(pages, rows))
    of_patients = those(visits, lambda visit: visit.row and "patient" in f"{visit.row.clinic_path} {visit.row}")
    assert {visit.name for visit in of_patients} == {visit.name for visit in of_patients if visit.status != 404}
    shown = those(of_patients, lambda visit: visit.method == "GET" and visit.status < 300)
    assert not those(shown, lambda visit: [event.patient for event in visit.logged] != [rows["patients"].pk])
    assert not those(visits, lambda visit: visit.method in READS and visit.changed)
    assert not those(visits, lambda visit: "no-store" not in visit.headers["Cache-Control"])
    (policy,) = {visit.headers["Content-Security-Policy"] for visit in visits}
    assert "default-src 'self'" in policy
    assert not re.search(r"unsafe|\*|http", policy)
