from django.core.exceptions import ValidationError
from django.db import IntegrityError, transaction
from django.utils.translation import gettext as _

from rehab.patients.models import Patient


def save_patient(patient: Patient) -> Patient:
    """Stores a new or changed patient. The database decides who gets a record number, so a race cannot share one."""
    try:
        with transaction.atomic():
            patient.save()
    except IntegrityError as error:
        message = _("Another patient of this clinic has this record number.")
        raise ValidationError({"record_number": message}) from error
    return patient
