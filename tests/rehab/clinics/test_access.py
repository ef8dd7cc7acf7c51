from django.apps import apps

from rehab.clinics.models import Record


def test_every_kind_of_row_leads_to_its_clinic(session, outsider):
    for model in apps.get_models():
        if issubclass(model, Record):
            theirs = model.objects.filter(**{model.clinic_path: outsider.clinic_id})
            assert set(theirs) <= {outsider, outsider.clinic}
