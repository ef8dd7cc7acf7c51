from typing import Any
from uuid import UUID

from django.db.models import QuerySet
from django.urls import path
from drf_spectacular.utils import extend_schema
from rest_framework import generics, serializers, status
from rest_framework.decorators import api_view
from rest_framework.request import Request
from rest_framework.response import Response

from rehab.api.conventions import ClinicView, Filters, checked
from rehab.clinics import access, services
from rehab.clinics.models import Clinic, Member, Role


class ClinicSerializer(serializers.ModelSerializer[Clinic]):
    class Meta:
        model = Clinic
        fields = ["id", "name", "requires_two_factor"]


class MemberSerializer(serializers.ModelSerializer[Member]):
    two_factor = serializers.BooleanField(read_only=True)
    single_sign_on = serializers.BooleanField(read_only=True)
    waiting = serializers.BooleanField(read_only=True, help_text="Has yet to use their link.")

    class Meta:
        model = Member
        fields = [
            "id",
            "username",
            "name",
            "role",
            "is_active",
            "two_factor",
            "single_sign_on",
            "waiting",
            "last_login",
        ]
        read_only_fields = ["username", "last_login"]

    def update(self, instance: Member, validated_data: Any) -> Member:
        services.change_member(instance, **validated_data)
        return services.with_sign_in_methods(Member.objects.all()).get(pk=instance.pk)


class MeSerializer(MemberSerializer):
    class Meta(MemberSerializer.Meta):
        read_only_fields = ["username", "role", "is_active", "last_login"]


class InvitationSerializer(serializers.ModelSerializer[Member]):
    class Meta:
        model = Member
        fields = ["username", "name", "role"]


class LinkSerializer(serializers.Serializer[Member]):
    id = serializers.UUIDField(help_text="Of the member.")
    link = serializers.SerializerMethodField(help_text="Hand it to the member. It works once, within three days.")

    def get_link(self, member: Member) -> str:
        return str(self.context["request"].build_absolute_uri(services.welcome_link(member)))


class MemberFilters(Filters):
    class Meta:
        model = Member
        fields = ["role", "is_active"]


class MemberView(ClinicView[Member]):
    queryset = services.with_sign_in_methods(Member.objects.all())
    serializer_class = MemberSerializer
    role = Role.ADMIN


class MemberList(MemberView, generics.ListAPIView[Member]):
    """The clinic's members. For administrators."""

    filterset_class = MemberFilters

    @extend_schema(request=InvitationSerializer, responses={201: LinkSerializer})
    def post(self, request: Request) -> Response:
        """Invite a member."""
        clinic = access.member_of(request, Role.ADMIN).clinic
        member = services.invite_member(clinic=clinic, **checked(InvitationSerializer(data=request.data)))
        return Response(LinkSerializer(member, context={"request": request}).data, status.HTTP_201_CREATED)


class MemberDetail(MemberView, generics.RetrieveUpdateAPIView[Member]):
    """One member. Deactivating one also revokes their tokens."""

    http_method_names = ["get", "patch", "head", "options"]


class Me(generics.RetrieveUpdateAPIView[Member]):
    """The member whose token this is."""

    http_method_names = MemberDetail.http_method_names
    serializer_class = MeSerializer

    def get_object(self) -> Member:
        members: QuerySet[Member] = services.with_sign_in_methods(Member.objects.all())
        return access.find(self.request, members, access.member_of(self.request, Role.VIEWER).pk, Role.VIEWER)


class ClinicDetail(generics.RetrieveUpdateAPIView[Clinic]):
    """The caller's clinic. Only an administrator can change it."""

    http_method_names = MemberDetail.http_method_names
    serializer_class = ClinicSerializer

    def get_object(self) -> Clinic:
        return access.visible(self.request, Clinic, Role.ADMIN if self.request.method == "PATCH" else None).get()


@extend_schema(request=None, responses=LinkSerializer)
@api_view(["POST"])
def reset_password(request: Request, pk: UUID) -> Response:
    """End the member's password, sessions and single sign-on, and get a link by which they set a new password."""
    services.reset_password(member := access.find(request, Member, pk, Role.ADMIN))
    return Response(LinkSerializer(member, context={"request": request}).data)


@extend_schema(responses={204: None})
@api_view(["DELETE"])
def two_factor(request: Request, pk: UUID) -> Response:
    """Take the second factor off the account of a member who has lost it."""
    services.remove_two_factor(access.find(request, Member, pk, Role.ADMIN))
    return Response(status=status.HTTP_204_NO_CONTENT)


urlpatterns = [
    path("me/", Me.as_view(), name="me"),
    path("clinic/", ClinicDetail.as_view(), name="clinic"),
    path("members/", MemberList.as_view(), name="members"),
    path("members/<uuid:pk>/", MemberDetail.as_view(), name="member"),
    path("members/<uuid:pk>/reset-password/", reset_password, name="reset-password"),
    path("members/<uuid:pk>/two-factor/", two_factor, name="two-factor"),
]
