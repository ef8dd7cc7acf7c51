import uuid

import django.core.validators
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
                ("notes", models.TextField(blank=True, max_length=10000, verbose_name="notes")),
                (
                    "pain",
                    models.PositiveSmallIntegerField(
                        blank=True,
                        null=True,
                        validators=[django.core.validators.MaxValueValidator(10)],
                        verbose_name="pain",
                    ),
                ),
                (
                    "camera_mount",
                    models.CharField(
                        blank=True,
                        choices=[("chest", "Chest"), ("head", "Head"), ("other", "Other")],
                        max_length=8,
                        verbose_name="camera mount",
                    ),
                ),
                ("splint", models.BooleanField(blank=True, null=True, verbose_name="splint")),
                (
                    "assistance",
                    models.CharField(
                        blank=True,
                        choices=[("none", "None"), ("verbal", "Verbal cues"), ("physical", "Physical help")],
                        max_length=8,
                        verbose_name="assistance",
                    ),
                ),
                (
                    "version",
                    models.PositiveIntegerField(
                        default=0, help_text="Counts changes to the date and to these details."
                    ),
                ),
                (
                    "corrected_at",
                    models.DateTimeField(help_text="The last change that a signed report should know of.", null=True),
                ),
                ("reviewed_at", models.DateTimeField(null=True)),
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
                (
                    "reviewed_by",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.PROTECT,
                        related_name="+",
                        to=settings.AUTH_USER_MODEL,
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
                    "series",
                    models.CharField(
                        blank=True, db_index=True, help_text="What its chapters' names share.", max_length=16
                    ),
                ),
                (
                    "lost_chapter",
                    models.PositiveSmallIntegerField(default=0, help_text="The last position that was given up."),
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
                (
                    "position",
                    models.PositiveSmallIntegerField(help_text="The chapter, from 0. A missing one leaves a gap."),
                ),
                ("original", models.FileField(blank=True, help_text="Blank once it has been pruned.", upload_to="")),
                ("name", models.CharField(help_text="As uploaded. It may name the patient.", max_length=255)),
                ("size_bytes", models.PositiveBigIntegerField()),
                ("sha256", models.CharField(db_index=True, max_length=64)),
                (
                    "fingerprint",
                    models.CharField(db_index=True, help_text="Of the camera's file that it came from.", max_length=64),
                ),
                (
                    "recorded_at",
                    models.DateTimeField(help_text="By the camera's clock, which may be wrong.", null=True),
                ),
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
            },
        ),
        migrations.CreateModel(
            name="Upload",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("date", models.DateField(help_text="Of the visit.", null=True)),
                ("exercise_name", models.CharField(blank=True, max_length=80)),
                ("name", models.CharField(max_length=255)),
                ("series", models.CharField(blank=True, max_length=16)),
                ("size_bytes", models.PositiveBigIntegerField()),
                ("fingerprint", models.CharField(blank=True, max_length=64)),
                ("received_bytes", models.PositiveBigIntegerField(default=0)),
                ("changed_at", models.DateTimeField(auto_now=True)),
                (
                    "lost_chapter",
                    models.PositiveSmallIntegerField(default=0, help_text="The last of its fellows that was given up."),
                ),
                ("original", models.FileField(blank=True, help_text="Until `file` takes it over.", upload_to="")),
                ("sha256", models.CharField(blank=True, help_text="Of the file, once it is whole.", max_length=64)),
                ("recorded_at", models.DateTimeField(null=True)),
                ("stated_duration_s", models.FloatField(null=True)),
                (
                    "created_by",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "patient",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="uploads", to="patients.patient"
                    ),
                ),
                (
                    "file",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="recordings.videofile",
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.AddIndex(
            model_name="session",
            index=models.Index(fields=["patient", "reviewed_at", "date", "created_at", "id"], name="session_listing"),
        ),
        migrations.AddConstraint(
            model_name="videofile",
            constraint=models.UniqueConstraint(fields=("recording", "position"), name="one_file_a_position"),
        ),
    ]
