from collections.abc import Iterator
from contextlib import contextmanager

from django.core.exceptions import ValidationError
from django.forms import BaseForm
from django.http import HttpRequest, QueryDict


@contextmanager
def errors_on(form: BaseForm) -> Iterator[None]:
    """Shows a service's refusal on the form. The view then goes on after the block, to render the form again."""
    try:
        yield
    except ValidationError as error:
        form.add_error(None, error)


def posted(request: HttpRequest) -> QueryDict | None:
    """The data to bind a form to: none on a GET, and on a POST even when it is empty."""
    return request.POST if request.method == "POST" else None
