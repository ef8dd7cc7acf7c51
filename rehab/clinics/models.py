from typing import ClassVar
from uuid import uuid4

from django.contrib.auth.models import AbstractUser
from django.db import models
from django.utils.translation import gettext_lazy as _


class Record(models.Model):
    """A row that belongs to one clinic, under an id that cannot be guessed."""

    # The lookup from this model to its clinic, by which `access` filters.
    clinic_path: ClassVar[str]

    id = models.UUIDField(primary_key=True, default=uuid4, editable=False)
    created_at = models.DateTimeField(auto_now_add=True)

    class Meta:
        abstract = True

    def __str__(self) -> str:
        """By id alone, so that no patient's name reaches a log."""
        return f"{self._meta.verbose_name} {self.pk}"


class Clinic(Record):
    clinic_path = "id"

    name = models.CharField(_("name"), max_length=200, unique=True)

    def __str__(self) -> str:
        return self.name


class Role(models.TextChoices):
    """Each role may do all that the ones before it may."""

    VIEWER = "viewer", _("Viewer")
    CLINICIAN = "clinician", _("Clinician")
    ADMIN = "admin", _("Administrator")


class Member(AbstractUser, Record):
    """An account. It belongs to exactly one clinic."""

    clinic_path = "clinic"

    clinic = models.ForeignKey(Clinic, models.PROTECT, related_name="members")
    role = models.CharField(_("role"), max_length=16, choices=Role)

    def has_role(self, role: Role) -> bool:
        return Role.values.index(self.role) >= Role.values.index(role)

    @property
    def can_edit(self) -> bool:
        return self.has_role(Role.CLINICIAN)

    @property
    def is_admin(self) -> bool:
        return self.has_role(Role.ADMIN)
