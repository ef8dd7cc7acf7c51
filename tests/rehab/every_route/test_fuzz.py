"""Schemathesis sends each endpoint valid and invalid requests, and holds every answer against the schema."""

import json
import os
import re

import schemathesis
from django.core.management import call_command
from django.db import transaction
from django.test.client import ClientHandler
from drf_spectacular.generators import SchemaGenerator
from drf_spectacular.renderers import OpenApiJsonRenderer
from hypothesis import HealthCheck, Phase, given, settings
from hypothesis import strategies as st
from schemathesis.checks import not_a_server_error
from schemathesis.specs.openapi import checks

from rehab.clinics.tokens import issue_token

CHECKS = [
    not_a_server_error,
    checks.status_code_conformance,
    checks.content_type_conformance,
    checks.response_headers_conformance,
    checks.response_schema_conformance,
]
EXAMPLES = int(os.environ.get("REHAB_FUZZ_EXAMPLES", 8))  # For each operation.

schemathesis.serializer.alias("application/offset+octet-stream", "application/octet-stream")


def test_the_schema_is_valid_and_has_no_warnings(tmp_path):
    call_command("spectacular", "--validate", "--fail-on-warn", "--file", tmp_path / "schema.yaml")
    assert "/api/v1/patients/{id}/report/" in (tmp_path / "schema.yaml").read_text()


def undoing(handler):
    """A WSGI app that takes each request back, so that all of them meet the same rows."""

    def app(environ, start_response):
        with transaction.atomic():
            response = handler(environ)
            content = response.getvalue()
            transaction.set_rollback(True)
        start_response(f"{response.status_code} {response.reason_phrase}", list(response.items()))
        return [content]

    return app


def aim(case, rows):
    """Random ids would find nothing, and so test nothing."""
    if before_id := re.search(r"([\w-]+)/\{id\}", case.path):
        case.path_parameters["id"] = str(rows[before_id[1]].pk)
    if isinstance(number := case.path_parameters.get("number"), int):
        case.path_parameters["number"] = number % 5
    if isinstance(case.query, dict) and "version" in case.query:
        case.query["version"] = rows["recordings"].changes.count()
    if isinstance(case.body, dict):
        for name, value in case.body.items():
            if f"{name}s" in rows and re.fullmatch(r"[\w-]{36}", str(value)):
                case.body[name] = str(rows[f"{name}s"].pk)


def test_no_request_gives_a_server_error_or_an_answer_outside_the_schema(rows, owner, subtests):
    app, headers = undoing(ClientHandler()), {"Authorization": f"Bearer {issue_token(owner)}"}
    schema = schemathesis.openapi.from_dict(
        json.loads(OpenApiJsonRenderer().render(SchemaGenerator().get_schema(public=True)))
    )
    schema.app = app
    for found in schema.get_all_operations():
        operation = found.ok()

        @settings(
            max_examples=EXAMPLES,
            derandomize=True,
            database=None,
            deadline=None,
            phases=[Phase.generate],
            suppress_health_check=list(HealthCheck),
        )
        @given(st.one_of(operation.as_strategy(mode) for mode in schemathesis.GenerationMode))
        def fuzz(case):
            aim(case, rows)
            case.call_and_validate(headers=headers, checks=CHECKS)

        with subtests.test(operation.label):
            fuzz()
