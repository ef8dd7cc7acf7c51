"""The one way from a request to a clinic's rows, for pages and API alike.

Reading takes a viewer and any other method takes a clinician, unless the caller names a role.
Another clinic's row is a 404, the same as a row that does not exist.
"""

from typing import cast
from uuid import UUID

from django.core.exceptions import PermissionDenied
from django.db.models import QuerySet
from django.http import HttpRequest
from django.shortcuts import get_object_or_404
from django.utils.translation import gettext as _

from rehab.clinics import audit
from rehab.clinics.models import Member, Record, Role

SAFE_METHODS = ("GET", "HEAD", "OPTIONS")


def member_of(request: HttpRequest, role: Role | None = None) -> Member:
    role = role or (Role.VIEWER if request.method in SAFE_METHODS else Role.CLINICIAN)
    if not (isinstance(request.user, Member) and request.user.has_role(role)):
        raise PermissionDenied(_("Your role does not allow this."))
    return request.user


def visible[R: Record](request: HttpRequest, rows: type[R] | QuerySet[R], role: Role | None = None) -> QuerySet[R]:
    every = cast(QuerySet[R], rows._default_manager.all() if isinstance(rows, type) else rows)
    return every.filter(**{every.model.clinic_path: member_of(request, role).clinic_id})


def find[R: Record](request: HttpRequest, rows: type[R] | QuerySet[R], pk: UUID, role: Role | None = None) -> R:
    """The audit log will name the row as one that the request was about."""
    row = get_object_or_404(visible(request, rows, role), pk=pk)
    audit.about(row)
    return row
