from collections.abc import Iterator
from contextlib import contextmanager
from typing import Any

from django.contrib import messages
from django.core.exceptions import ValidationError
from django.forms import BaseForm, DateInput
from django.http import HttpRequest, QueryDict


class DayInput(DateInput):
    """The browser's own date picker, which shows the user's order of day and month and sends ISO."""

    input_type = "date"

    def __init__(self, attrs: dict[str, Any] | None = None) -> None:
        super().__init__(attrs, "%Y-%m-%d")


@contextmanager
def errors_on(form: BaseForm) -> Iterator[None]:
    """Shows a service's refusal on the form. The view then goes on after the block, to render the form again."""
    try:
        yield
    except ValidationError as error:
        for field, errors in error.update_error_dict({}).items():
            form.add_error(field if field in form.fields else None, ValidationError(errors))


@contextmanager
def errors_as_messages(request: HttpRequest) -> Iterator[None]:
    """The same for a button that has no page of its own: the refusal shows on the page that comes next."""
    try:
        yield
    except ValidationError as error:
        messages.error(request, " ".join(error.messages))


def valid(form: BaseForm) -> dict[str, Any]:
    if not form.is_valid():
        raise ValidationError(form.errors.as_data())
    return form.cleaned_data


def posted(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to: none on a GET, and on a POST even when it is empty."""
    return request.POST if request.method == "POST" else None
