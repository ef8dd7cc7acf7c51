import uuid

import django.db.models.deletion
import django.db.models.functions.text
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clinics", "0001_initial"),
    ]

    operations = [
        migrations.CreateModel(
            name="Patient",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("name", models.CharField(max_length=200, verbose_name="name")),
                ("record_number", models.CharField(max_length=64, verbose_name="record number")),
                ("diagnosis", models.CharField(blank=True, max_length=200, verbose_name="diagnosis")),
                (
                    "affected_side",
                    models.CharField(
                        blank=True,
                        choices=[("left", "Left"), ("right", "Right"), ("both", "Both")],
                        max_length=8,
                        verbose_name="affected side",
                    ),
                ),
                (
                    "clinic",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="patients", to="clinics.clinic"
                    ),
                ),
            ],
            options={
                "ordering": ["name", "record_number"],
                "constraints": [
                    models.UniqueConstraint(
                        models.F("clinic"),
                        django.db.models.functions.text.Lower("record_number"),
                        name="one_patient_a_record_number",
                    )
                ],
            },
        ),
    ]
