from django.db.models import QuerySet
from django.urls import path
from django_filters.rest_framework import DjangoFilterBackend
from rest_framework import generics, serializers

from rehab.api.conventions import PeriodFilters
from rehab.clinics import access
from rehab.clinics.models import Event, Role


class EventSerializer(serializers.ModelSerializer[Event]):
    changes = serializers.DictField(
        child=serializers.ListField(child=serializers.CharField()),
        help_text="For each kind of row: the names of the fields that changed, `added` or `deleted`.",
    )

    class Meta:
        model = Event
        exclude = ["clinic", "repeat_key"]


class EventFilters(PeriodFilters):
    date_field = "at__date"

    class Meta:
        model = Event
        fields = ["member", "token", "action", "patient", "subject"]


class EventList(generics.ListAPIView[Event]):
    """The audit log, newest first. For administrators."""

    queryset = Event.objects.none()
    serializer_class = EventSerializer
    filter_backends = [DjangoFilterBackend]
    filterset_class = EventFilters

    def get_queryset(self) -> QuerySet[Event]:
        return Event.objects.filter(clinic=access.member_of(self.request, Role.ADMIN).clinic_id)


urlpatterns = [path("audit/", EventList.as_view(), name="audit")]
