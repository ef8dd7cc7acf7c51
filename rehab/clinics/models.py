from typing import Any, ClassVar

from django.contrib.auth.models import AbstractUser, UserManager
from django.db import models
from django.urls import reverse
from django.utils import timezone
from django.utils.translation import gettext_lazy as _

from rehab.clinics.records import Record as Record


class Clinic(Record):
    clinic_path = "id"

    name = models.CharField(_("name"), max_length=200, unique=True)
    requires_two_factor = models.BooleanField(
        _("require two-factor sign-in"),
        default=False,
        help_text=_("Everyone who signs in with a password must then set up an authenticator app."),
    )

    def __str__(self) -> str:
        return self.name


class Role(models.TextChoices):
    """Each role may do all that the ones before it may."""

    VIEWER = "viewer", _("Viewer")
    CLINICIAN = "clinician", _("Clinician")
    ADMIN = "admin", _("Administrator")


class Member(AbstractUser, Record):
    """An account. It belongs to exactly one clinic, and is deactivated but never deleted."""

    clinic_path = "clinic"

    clinic = models.ForeignKey(Clinic, models.PROTECT, related_name="members")
    role = models.CharField(_("role"), max_length=16, choices=Role)
    name = models.CharField(_("full name"), max_length=200, blank=True, help_text=_("As it stands on signed reports."))

    first_name = last_name = None  # type: ignore[assignment]

    # Not stored: `rehab.clinics.services.with_sign_in_methods` adds them.
    two_factor: bool
    single_sign_on: bool
    waiting: bool

    objects: ClassVar[UserManager[Any]] = UserManager()

    class Meta:
        ordering = ["username"]

    def get_absolute_url(self) -> str:
        return reverse("member", args=[self.pk])

    def get_full_name(self) -> str:
        return self.name or self.username

    def has_role(self, role: Role) -> bool:
        return Role.values.index(self.role) >= Role.values.index(role)

    @property
    def can_edit(self) -> bool:
        return self.has_role(Role.CLINICIAN)

    @property
    def is_admin(self) -> bool:
        return self.has_role(Role.ADMIN)


class Token(Record):
    """Lets a program act as its member. A revoked one is kept, for the audit log to name."""

    clinic_path = "member__clinic"

    member = models.ForeignKey(Member, models.PROTECT, related_name="tokens")
    name = models.CharField(_("name"), max_length=80, help_text=_("What will use it, such as “Hospital records”."))
    read_only = models.BooleanField(_("read-only"), default=False, help_text=_("It can read, but change nothing."))
    digest = models.CharField(max_length=64, unique=True)
    revoked_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["-created_at"]


class Action(models.TextChoices):
    VIEW = "view", _("Viewed")
    PLAYBACK = "playback", _("Played")
    EXPORT = "export", _("Exported")
    CHANGE = "change", _("Changed")
    DELETE = "delete", _("Deleted")
    DENIED = "denied", _("Was refused")
    SIGN_IN = "sign_in", _("Signed in")
    SIGN_IN_FAILED = "sign_in_failed", _("Failed to sign in")
    SIGN_OUT = "sign_out", _("Signed out")


class Event(models.Model):
    """A line of the audit log. It holds ids and names of fields, never values. The database refuses to alter it."""

    at = models.DateTimeField(default=timezone.now)
    clinic = models.ForeignKey(Clinic, models.PROTECT, related_name="+", db_index=False)
    member = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+", help_text="None is the operator.")
    token = models.ForeignKey(Token, models.PROTECT, null=True, related_name="events")
    address = models.GenericIPAddressField(null=True)
    action = models.CharField(max_length=16, choices=Action)
    route = models.CharField(max_length=80, help_text="The name of the page, endpoint or command.")
    kind = models.CharField(max_length=40, blank=True, help_text="Of the subject. Empty for a list.")
    subject = models.UUIDField(null=True)
    patient = models.UUIDField(null=True, db_index=True)
    changes = models.JSONField(default=dict)
    repeat_key = models.UUIDField(null=True, unique=True, help_text="Shared by requests that count as one.")

    class Meta:
        ordering = ["-id"]
        indexes = [models.Index(fields=["clinic", "-id"], name="events_of_a_clinic")]

    def __str__(self) -> str:
        return f"event {self.pk}"


class Kind(models.TextChoices):
    """What pollers are told of. Any other row counts as a part of the nearest of these."""

    PATIENT = "patient"
    SESSION = "session"
    REPORT = "report"


class Change(models.Model):
    """A mark that something is not as it was. See `rehab.clinics.changes`."""

    at = models.DateTimeField(default=timezone.now)
    clinic = models.ForeignKey(Clinic, models.PROTECT, related_name="+", db_index=False)
    kind = models.CharField(max_length=16, choices=Kind)
    subject = models.UUIDField(db_index=True)
    cursor = models.PositiveBigIntegerField(null=True)

    class Meta:
        ordering = ["cursor"]
        indexes = [models.Index(fields=["clinic", "cursor"], name="changes_of_a_clinic")]

    def __str__(self) -> str:
        return f"change {self.pk}"
