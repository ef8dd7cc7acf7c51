from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import serializers
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from rehab.api.conventions import checked
from rehab.clinics import access
from rehab.clinics.changes import changes_after, patients_of
from rehab.clinics.models import Kind

ROUTES = {Kind.PATIENT: "api:patient", Kind.SESSION: "api:session", Kind.REPORT: "api:signed-report"}


class PollSerializer(serializers.Serializer[None]):
    after = serializers.IntegerField(
        default=0, min_value=0, max_value=2**53, help_text="The `cursor` of the last answer. With 0, everything."
    )
    page_size = serializers.IntegerField(default=100, min_value=1, max_value=500)


class ChangeSerializer(serializers.Serializer[object]):
    kind = serializers.ChoiceField(Kind.choices)
    id = serializers.UUIDField()
    changed_at = serializers.DateTimeField()
    deleted = serializers.BooleanField()
    patient = serializers.UUIDField(allow_null=True, help_text="Whose it is now. Another than before means a move.")
    url = serializers.URLField(allow_null=True)


class ChangesSerializer(serializers.Serializer[object]):
    cursor = serializers.IntegerField(help_text="Keep it, and send it as `after` next time.")
    more = serializers.BooleanField(help_text="Whether to ask again at once.")
    results = ChangeSerializer(many=True)


@extend_schema(parameters=[PollSerializer], responses=ChangesSerializer)
@api_view(["GET"])
def changes(request: Request) -> Response:
    """The patients, sessions and reports that were added, changed, moved or deleted since a cursor, each once."""
    clinic = access.member_of(request).clinic
    poll = checked(PollSerializer(data=request.query_params))
    found = list(changes_after(clinic, poll["after"])[: poll["page_size"] + 1])
    page = found[: poll["page_size"]]
    patients = patients_of(page)
    results = [
        {
            "kind": change.kind,
            "id": change.subject,
            "changed_at": change.at,
            "deleted": change.subject not in patients,
            "patient": patients.get(change.subject),
            "url": reverse(ROUTES[Kind(change.kind)], [change.subject], request=request)
            if change.subject in patients
            else None,
        }
        for change in page
    ]
    answer = {"cursor": page[-1].cursor if page else poll["after"], "more": len(found) > len(page), "results": results}
    return Response(ChangesSerializer(answer).data)


urlpatterns = [path("changes/", changes, name="changes")]
