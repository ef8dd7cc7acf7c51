"""What the OpenAPI schema says of every endpoint, so that each need only describe its own answers."""

from http import HTTPStatus
from typing import Any

from drf_spectacular.openapi import AutoSchema
from drf_spectacular.plumbing import ResolvedComponent

ERROR = {
    "type": "object",
    "properties": {
        "detail": {"type": "string", "description": "What went wrong, in a sentence or more."},
        "fields": {
            "type": "object",
            "additionalProperties": {"type": "array", "items": {"type": "string"}},
            "description": "For bad input: the messages for each field.",
        },
    },
    "required": ["detail"],
}
ERRORS = {
    "400": "The input is not valid.",
    "401": "The token is missing, unknown or revoked.",
    "403": "The role or the token does not allow this.",
    "404": "There is no such thing in this clinic.",
}
WRITE_ERRORS = {
    "409": "It conflicts with the present state, such as a change that someone else made first.",
    "415": "The body is not of a type that this endpoint reads.",
}


class Schema(AutoSchema):
    def get_operation(self, *args: Any, **kwargs: Any) -> dict[str, Any] | None:
        operation = super().get_operation(*args, **kwargs)
        if operation:
            error = ResolvedComponent("Error", ResolvedComponent.SCHEMA, ERROR, "Error")  # type: ignore[no-untyped-call]
            self.registry.register_on_missing(error)
            for status, description in (ERRORS if self.method == "GET" else ERRORS | WRITE_ERRORS).items():
                operation["responses"].setdefault(status, {"description": description})
            for status, answer in operation["responses"].items():
                if status >= "400" and "content" not in answer and self.method != "HEAD":
                    answer["content"] = {"application/json": {"schema": error.ref}}
                    answer["description"] = (ERRORS | WRITE_ERRORS).get(status) or HTTPStatus(int(status)).phrase
        return operation
