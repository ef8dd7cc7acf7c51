from django.db import models
from django.urls import reverse
from django.utils.translation import gettext_lazy as _

from rehab.clinics.models import Member, Record
from rehab.patients.models import Patient
from rehab.recordings.models import Session


class ReportStatus(models.TextChoices):
    """Only a signed report stands. An amended one has been replaced by a later version."""

    DRAFT = "draft", _("Draft")
    SIGNED = "signed", _("Signed")
    AMENDED = "amended", _("Amended")
    WITHDRAWN = "withdrawn", _("Withdrawn")


class ProgressReport(Record):
    """A clinician's account of a period. A draft's figures are live; signing freezes them."""

    clinic_path = "patient__clinic"

    patient = models.ForeignKey(Patient, models.CASCADE, related_name="reports")
    status = models.CharField(max_length=16, choices=ReportStatus, default=ReportStatus.DRAFT, db_index=True)
    first_day = models.DateField(_("from"))
    last_day = models.DateField(_("to"))
    interpretation = models.TextField(_("interpretation"), max_length=10_000, blank=True)
    author = models.ForeignKey(Member, models.PROTECT, related_name="+")
    changed_at = models.DateTimeField(auto_now=True)

    series = models.UUIDField(editable=False, help_text="The id of the first version.")
    version = models.PositiveSmallIntegerField(default=1)
    amends = models.OneToOneField("self", models.CASCADE, null=True, related_name="amendment")
    amendment_reason = models.CharField(_("reason for the amendment"), max_length=500, blank=True)

    signed_by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    signed_at = models.DateTimeField(null=True)
    frozen = models.TextField(blank=True, help_text="The report's JSON, as signed.")
    sha256 = models.CharField(max_length=64, blank=True, help_text="Of the JSON, as signed.")
    pdf = models.FileField(blank=True)
    pdf_sha256 = models.CharField(max_length=64, blank=True, help_text="Of the PDF, as signed.")

    withdrawn_by = models.ForeignKey(Member, models.PROTECT, null=True, related_name="+")
    withdrawn_at = models.DateTimeField(null=True)
    withdrawal_reason = models.CharField(_("reason for withdrawing"), max_length=500, blank=True)

    class Meta:
        ordering = ["-created_at"]

    def get_absolute_url(self) -> str:
        return reverse("report", args=[self.pk])

    @property
    def is_draft(self) -> bool:
        return self.status == ReportStatus.DRAFT


class Citation(Record):
    """A session as a signed report knew it. It outlives the session, so that a deletion shows."""

    clinic_path = "report__patient__clinic"
    announced = False

    report = models.ForeignKey(ProgressReport, models.CASCADE, related_name="citations")
    session = models.ForeignKey(Session, models.SET_NULL, null=True, related_name="citations")
    date = models.DateField()
    corrected_at = models.DateTimeField(null=True)

    class Meta:
        ordering = ["date"]
