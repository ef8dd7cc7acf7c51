"""Tokens are made only on their page, so that a leaked one cannot leave a successor behind."""

from django.db.models import QuerySet
from django.urls import path
from rest_framework import generics, serializers

from rehab.api.conventions import ClinicView
from rehab.clinics import access, tokens
from rehab.clinics.models import Role, Token


class TokenSerializer(serializers.ModelSerializer[Token]):
    last_used_at = serializers.DateTimeField(allow_null=True, help_text="To within five minutes.")

    class Meta:
        model = Token
        fields = ["id", "member", "name", "read_only", "created_at", "last_used_at"]


class TokenView(ClinicView[Token]):
    queryset = Token.objects.all()
    serializer_class = TokenSerializer
    role = Role.VIEWER

    def get_queryset(self) -> QuerySet[Token]:
        return tokens.tokens_managed_by(access.member_of(self.request, self.role))


class TokenList(TokenView, generics.ListAPIView[Token]):
    """The caller's tokens. An administrator gets the whole clinic's."""


class TokenDetail(TokenView, generics.DestroyAPIView[Token]):
    """Revoke a token."""

    def perform_destroy(self, instance: Token) -> None:
        tokens.revoke(instance)


urlpatterns = [
    path("tokens/", TokenList.as_view(), name="tokens"),
    path("tokens/<uuid:pk>/", TokenDetail.as_view(), name="token"),
]
