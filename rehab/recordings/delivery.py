"""Sends a stored file, or the range of it that a video player asks for."""

import re

from django.db.models.fields.files import FieldFile
from django.http import HttpRequest, HttpResponse, HttpResponseBase, StreamingHttpResponse
from django.utils.http import content_disposition_header

from rehab.recordings import storage

# One range. Any other Range header may be ignored (RFC 9110, 14.2), and gets the whole file.
BYTE_RANGE = re.compile(r"bytes=(?!-$)(\d{0,18})-(\d{0,18})", re.ASCII)


def deliver(request: HttpRequest, stored: FieldFile, content_type: str, save_as: str = "") -> HttpResponseBase:
    size = stored.size
    asked = BYTE_RANGE.fullmatch(request.headers.get("Range", ""))
    span = _span(asked[1], asked[2], size) if asked else range(size)
    if asked and not span:
        return HttpResponse(status=416, headers={"Content-Range": f"bytes */{size}"})

    headers = {"Accept-Ranges": "bytes", "Content-Length": str(len(span))}
    if disposition := content_disposition_header(bool(save_as), save_as):
        headers["Content-Disposition"] = disposition
    if asked:
        headers["Content-Range"] = f"bytes {span[0]}-{span[-1]}/{size}"
    return StreamingHttpResponse(
        storage.read(stored, span), content_type, status=206 if asked else 200, headers=headers
    )


def _span(first: str, last: str, size: int) -> range:
    if not first:
        return range(max(0, size - int(last)), size)
    return range(int(first), min(int(last) + 1, size) if last else size)
