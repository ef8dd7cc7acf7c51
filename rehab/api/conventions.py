"""What every endpoint shares: whose rows it sees, its filters, and how it refuses."""

from typing import Any

from django.db import models
from django.utils.translation import gettext_lazy as _
from django_filters import rest_framework as filters
from rest_framework import exceptions, generics, serializers, status
from rest_framework.request import Request

from rehab.clinics import access
from rehab.clinics.models import Record, Role
from rehab.patients.dates import ISO_DAY


class ClinicView[R: Record](generics.GenericAPIView[R]):
    """Narrows `queryset` to the caller's clinic. `role` replaces the rule that viewers read and clinicians write."""

    role: Role | None = None
    filter_backends = [filters.DjangoFilterBackend]

    def check_permissions(self, request: Request) -> None:
        super().check_permissions(request)
        access.member_of(request, self.role)  # Before any body is read.

    def get_queryset(self) -> models.QuerySet[R]:
        return access.visible(self.request, super().get_queryset(), self.role)

    def get_object(self) -> R:
        return access.find(self.request, self.get_queryset(), self.kwargs["pk"], self.role)


class Filters(filters.FilterSet):  # type: ignore[misc]
    """A related row is asked for by its bare id, so that another clinic's gives an empty list like any unknown one."""

    FILTER_DEFAULTS = filters.FilterSet.FILTER_DEFAULTS | {models.ForeignKey: {"filter_class": filters.UUIDFilter}}


class PeriodFilters(Filters):
    """Adds `from` and `to`, on the field that `date_field` names."""

    date_field = "date"

    @classmethod
    def get_filters(cls) -> Any:  # A method, since `from` cannot name an attribute.
        iso = {"input_formats": [ISO_DAY], "error_messages": {"invalid": _("Write the date as YYYY-MM-DD.")}}
        return super().get_filters() | {
            "from": filters.DateFilter(cls.date_field, "gte", **iso, help_text="The first day to include."),
            "to": filters.DateFilter(cls.date_field, "lte", **iso, help_text="The last day to include."),
        }


class Conflict(exceptions.APIException):
    status_code = status.HTTP_409_CONFLICT
    default_detail = _("This has changed since it was read.")
    default_code = "conflict"


def checked(serializer: serializers.BaseSerializer[Any]) -> Any:
    serializer.is_valid(raise_exception=True)
    return serializer.validated_data
