"""What the two ways to send a video share: in one request, or resumably."""

import errno
from collections.abc import Iterator
from contextlib import contextmanager

from django.utils.translation import gettext as _
from rest_framework import exceptions, serializers, status
from rest_framework.request import Request

from detection.video.limits import MAX_BYTES, TOO_LARGE
from rehab.patients.models import StandardExercise


class Refusal(exceptions.APIException):
    def __init__(self, status_code: int, detail: str) -> None:
        super().__init__(detail)
        self.status_code = status_code


class VisitSerializer(serializers.Serializer[None]):
    """Whose video it is."""

    patient = serializers.UUIDField()
    date = serializers.DateField(
        default=None, allow_null=True, help_text="Of the visit. If left out: the file's if plausible, or else today."
    )
    exercise = serializers.ChoiceField(
        StandardExercise.choices, default="", allow_blank=True, help_text="When the video holds only this one."
    )


def check_length(size_bytes: int) -> None:
    if size_bytes > MAX_BYTES:
        raise Refusal(status.HTTP_413_REQUEST_ENTITY_TOO_LARGE, TOO_LARGE)


@contextmanager
def disk_may_fill() -> Iterator[None]:
    try:
        yield
    except OSError as error:
        if error.errno not in (errno.ENOSPC, errno.EDQUOT):
            raise
        message = _("The server's disk is too full for this file. Ask an administrator to free some space.")
        raise Refusal(status.HTTP_507_INSUFFICIENT_STORAGE, message) from error


def content_length(request: Request) -> int:
    return int(request.headers.get("Content-Length") or 0)
