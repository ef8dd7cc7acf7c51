from django.apps import AppConfig, apps
from django.db.models.signals import pre_delete


class ClinicsConfig(AppConfig):
    name = "rehab.clinics"

    def ready(self) -> None:
        from rehab.clinics import audit, changes, records, sign_in

        for model in apps.get_models():
            if issubclass(model, records.Record) and model.announced:
                pre_delete.connect(records.announce_deletion, model)
        records.edited.connect(audit.note)
        records.edited.connect(changes.mark)
        sign_in.listen()
