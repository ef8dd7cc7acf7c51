import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("analysis", "0001_initial"),
        ("recordings", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Exercise",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "recording",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="exercises", to="recordings.recording"
                    ),
                ),
            ],
            options={
                "abstract": False,
            },
        ),
        migrations.CreateModel(
            name="Revision",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("number", models.PositiveIntegerField()),
                ("current", models.BooleanField()),
                ("name", models.CharField(blank=True, max_length=80)),
                (
                    "side",
                    models.CharField(
                        choices=[("left", "Left hand"), ("right", "Right hand"), ("unknown", "Side unknown")],
                        max_length=8,
                    ),
                ),
                ("prescribed", models.PositiveSmallIntegerField(null=True)),
                ("unable", models.BooleanField(default=False)),
                ("start", models.JSONField()),
                ("end", models.JSONField()),
                ("repetitions", models.JSONField()),
                ("measures", models.JSONField()),
                (
                    "author",
                    models.ForeignKey(
                        help_text="None is the machine.",
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
                    ),
                ),
                (
                    "exercise",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="revisions", to="review.exercise"
                    ),
                ),
                (
                    "run",
                    models.ForeignKey(
                        help_text="What it was measured on.",
                        null=True,
                        on_delete=django.db.models.deletion.RESTRICT,
                        related_name="+",
                        to="analysis.run",
                    ),
                ),
            ],
            options={
                "ordering": ["number"],
                "constraints": [
                    models.UniqueConstraint(fields=("exercise", "number"), name="one_revision_a_number"),
                    models.UniqueConstraint(
                        condition=models.Q(("current", True)),
                        fields=("exercise",),
                        name="one_current_revision_an_exercise",
                    ),
                ],
            },
        ),
    ]
