import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("patients", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Session",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("date", models.DateField(verbose_name="date")),
                (
                    "created_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "patient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="sessions", to="patients.patient"
                    ),
                ),
            ],
            options={
                "ordering": ["date", "created_at"],
            },
        ),
        migrations.CreateModel(
            name="Recording",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "orientation",
                    models.CharField(
                        choices=[
                            ("as_recorded", "As recorded"),
                            ("upside_down", "Upside down"),
                            ("mirrored", "Mirrored"),
                            ("mirrored_upside_down", "Mirrored and upside down"),
                        ],
                        default="as_recorded",
                        max_length=24,
                        verbose_name="orientation",
                    ),
                ),
                (
                    "exercise_name",
                    models.CharField(blank=True, help_text="Set when it holds only this exercise.", max_length=80),
                ),
                (
                    "playback",
                    models.FileField(blank=True, help_text="The H.264 copy that browsers play.", upload_to=""),
                ),
                ("duration_s", models.FloatField(help_text="Of the playback copy.", null=True)),
                (
                    "session",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="recordings", to="recordings.session"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="VideoFile",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("position", models.PositiveSmallIntegerField()),
                ("original", models.FileField(upload_to="")),
                ("name", models.CharField(help_text="As uploaded. It may name the patient.", max_length=255)),
                ("size_bytes", models.PositiveBigIntegerField()),
                ("sha256", models.CharField(db_index=True, max_length=64)),
                (
                    "stated_duration_s",
                    models.FloatField(help_text="What the file says of itself, if anything.", null=True),
                ),
                (
                    "offset_s",
                    models.FloatField(help_text="Where it starts in the playback copy, once it is in it.", null=True),
                ),
                (
                    "recording",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="files", to="recordings.recording"
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
                "constraints": [models.UniqueConstraint(fields=("recording", "position"), name="one_file_a_position")],
            },
        ),
    ]
