import uuid

import django.core.validators
import django.db.models.deletion
import django.db.models.functions.text
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("clinics", "0002_append_only"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Patient",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("name", models.CharField(max_length=200, verbose_name="name")),
                ("record_number", models.CharField(max_length=64, verbose_name="record number")),
                (
                    "birth_date",
                    models.CharField(
                        blank=True, help_text="YYYY-MM-DD, or YYYY alone.", max_length=10, verbose_name="date of birth"
                    ),
                ),
                ("diagnosis", models.CharField(blank=True, max_length=200, verbose_name="diagnosis")),
                ("onset_date", models.DateField(blank=True, null=True, verbose_name="date of onset or surgery")),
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
                    "dominant_side",
                    models.CharField(
                        blank=True,
                        choices=[("left", "Left"), ("right", "Right"), ("both", "Both")],
                        max_length=8,
                        verbose_name="dominant side",
                    ),
                ),
                (
                    "legal_hold",
                    models.BooleanField(
                        default=False, help_text="While set, nothing can be deleted.", verbose_name="legal hold"
                    ),
                ),
                ("name_key", models.TextField(editable=False)),
                ("number_key", models.TextField(editable=False)),
                (
                    "clinic",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="patients", to="clinics.clinic"
                    ),
                ),
            ],
            options={
                "ordering": ["name_key", "record_number"],
            },
        ),
        migrations.CreateModel(
            name="Goal",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("text", models.CharField(max_length=300, verbose_name="goal")),
                ("due_on", models.DateField(blank=True, null=True, verbose_name="target date")),
                ("met_on", models.DateField(blank=True, null=True, verbose_name="met on")),
                (
                    "patient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="goals", to="patients.patient"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="Consent",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "purpose",
                    models.CharField(
                        choices=[
                            ("recording", "Recording"),
                            ("research", "Research"),
                            ("training", "Training of models"),
                        ],
                        max_length=16,
                        verbose_name="purpose",
                    ),
                ),
                ("given_on", models.DateField(verbose_name="given on")),
                ("revoked_on", models.DateField(blank=True, null=True, verbose_name="revoked on")),
                (
                    "recorded_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "patient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="consents", to="patients.patient"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="PrescribedExercise",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("position", models.PositiveSmallIntegerField()),
                (
                    "name",
                    models.CharField(
                        help_text="ball, bottle, cube, cylinder or the clinic's own.",
                        max_length=80,
                        verbose_name="exercise",
                    ),
                ),
                (
                    "side",
                    models.CharField(
                        choices=[("left", "Left"), ("right", "Right"), ("both", "Both")],
                        help_text="`both` is each hand in turn.",
                        max_length=8,
                        verbose_name="hand",
                    ),
                ),
                (
                    "count",
                    models.PositiveSmallIntegerField(
                        validators=[
                            django.core.validators.MinValueValidator(1),
                            django.core.validators.MaxValueValidator(999),
                        ],
                        verbose_name="repetitions",
                    ),
                ),
                (
                    "patient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="prescription", to="patients.patient"
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="Score",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "instrument",
                    models.CharField(
                        choices=[
                            ("arat", "Action Research Arm Test"),
                            ("fugl_meyer", "Fugl-Meyer, upper extremity"),
                            ("box_and_block", "Box and Block"),
                            ("nine_hole_peg", "Nine Hole Peg"),
                            ("grip_strength", "Grip strength"),
                            ("quickdash", "QuickDASH"),
                            ("pain", "Pain"),
                            ("active_motion", "Total active motion"),
                        ],
                        max_length=24,
                        verbose_name="test",
                    ),
                ),
                ("date", models.DateField(verbose_name="date")),
                (
                    "side",
                    models.CharField(
                        choices=[("left", "Left"), ("right", "Right"), ("both", "Both")],
                        max_length=8,
                        verbose_name="side",
                    ),
                ),
                (
                    "finger",
                    models.CharField(
                        blank=True,
                        choices=[
                            ("thumb", "Thumb"),
                            ("index", "Index finger"),
                            ("middle", "Middle finger"),
                            ("ring", "Ring finger"),
                            ("little", "Little finger"),
                        ],
                        max_length=8,
                        verbose_name="finger",
                    ),
                ),
                (
                    "value",
                    models.DecimalField(
                        decimal_places=2, help_text="None is unable.", max_digits=5, null=True, verbose_name="score"
                    ),
                ),
                (
                    "patient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="scores", to="patients.patient"
                    ),
                ),
                (
                    "recorded_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
            ],
            options={
                "ordering": ["date", "created_at"],
            },
        ),
        migrations.AddConstraint(
            model_name="patient",
            constraint=models.UniqueConstraint(
                models.F("clinic"),
                django.db.models.functions.text.Lower("record_number"),
                name="one_patient_a_record_number",
            ),
        ),
        migrations.AddConstraint(
            model_name="consent",
            constraint=models.UniqueConstraint(
                condition=models.Q(("revoked_on", None)), fields=("patient", "purpose"), name="one_consent_a_purpose"
            ),
        ),
        migrations.AddConstraint(
            model_name="prescribedexercise",
            constraint=models.UniqueConstraint(fields=("patient", "position"), name="one_prescribed_a_position"),
        ),
    ]
