import uuid

import django.db.models.deletion
from django.conf import settings
from django.db import migrations, models


class Migration(migrations.Migration):
    initial = True

    dependencies = [
        ("recordings", "0001_initial"),
        migrations.swappable_dependency(settings.AUTH_USER_MODEL),
    ]

    operations = [
        migrations.CreateModel(
            name="Process",
            fields=[
                ("name", models.CharField(max_length=255, primary_key=True, serialize=False)),
                ("host", models.CharField(max_length=255)),
                ("role", models.CharField(help_text="A lane, or `scheduler`.", max_length=16)),
                ("device", models.CharField(max_length=120)),
                ("seen_at", models.DateTimeField()),
            ],
            options={
                "ordering": ["role", "name"],
            },
        ),
        migrations.CreateModel(
            name="Job",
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
                        max_length=24,
                    ),
                ),
                (
                    "originals",
                    models.TextField(help_text="The files that it reads, so that a change of them can be noticed."),
                ),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("queued", "Waiting"),
                            ("running", "Analysing"),
                            ("done", "Analysed"),
                            ("failed", "Failed"),
                        ],
                        db_index=True,
                        default="queued",
                        max_length=16,
                    ),
                ),
                (
                    "error",
                    models.TextField(
                        blank=True, help_text="For the clinician. Once set, only the playback copy is made."
                    ),
                ),
                ("cancelled", models.BooleanField(default=False, help_text="A cancelled job has the status `failed`.")),
                ("length_s", models.FloatField(default=0, help_text="Of the video, as far as it is known.")),
                ("due_at", models.DateTimeField(help_text="Its place in the queue.")),
                (
                    "recording",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="jobs", to="recordings.recording"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="Run",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                ("current", models.BooleanField()),
                ("model", models.CharField(max_length=120)),
                ("settings", models.JSONField()),
                ("result", models.FileField(help_text="A `detection.results.Analysis`.", upload_to="")),
                (
                    "recording",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="runs", to="recordings.recording"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.CreateModel(
            name="Step",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("queued", "Waiting"),
                            ("running", "Analysing"),
                            ("done", "Analysed"),
                            ("failed", "Failed"),
                        ],
                        db_index=True,
                        default="queued",
                        max_length=16,
                    ),
                ),
                ("worker", models.CharField(blank=True, max_length=255)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("started_at", models.DateTimeField(null=True)),
                ("heartbeat_at", models.DateTimeField(null=True)),
                ("done", models.FloatField(default=0, help_text="Seconds of a step's piece, or the share of a task.")),
                (
                    "stage",
                    models.CharField(
                        choices=[
                            ("plan", "Reading the video"),
                            ("observe", "Finding hands"),
                            ("finish", "Counting grasps"),
                        ],
                        max_length=16,
                    ),
                ),
                ("position", models.PositiveIntegerField(default=0)),
                ("start_s", models.FloatField(default=0)),
                ("end_s", models.FloatField(null=True)),
                ("length_s", models.FloatField(default=0, help_text="An estimate until the step is done.")),
                ("playback", models.FileField(blank=True, upload_to="")),
                ("observations", models.FileField(blank=True, upload_to="")),
                (
                    "file",
                    models.ForeignKey(
                        null=True,
                        on_delete=django.db.models.deletion.CASCADE,
                        related_name="+",
                        to="recordings.videofile",
                    ),
                ),
                (
                    "job",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="steps", to="analysis.job"
                    ),
                ),
            ],
            options={
                "ordering": ["position"],
            },
        ),
        migrations.CreateModel(
            name="Task",
            fields=[
                ("id", models.UUIDField(default=uuid.uuid4, editable=False, primary_key=True, serialize=False)),
                ("created_at", models.DateTimeField(auto_now_add=True)),
                (
                    "status",
                    models.CharField(
                        choices=[
                            ("queued", "Waiting"),
                            ("running", "Analysing"),
                            ("done", "Analysed"),
                            ("failed", "Failed"),
                        ],
                        db_index=True,
                        default="queued",
                        max_length=16,
                    ),
                ),
                ("worker", models.CharField(blank=True, max_length=255)),
                ("attempts", models.PositiveSmallIntegerField(default=0)),
                ("started_at", models.DateTimeField(null=True)),
                ("heartbeat_at", models.DateTimeField(null=True)),
                ("done", models.FloatField(default=0, help_text="Seconds of a step's piece, or the share of a task.")),
                ("title", models.CharField(max_length=200)),
                ("function", models.CharField(help_text="Its dotted path.", max_length=200)),
                ("arguments", models.JSONField(default=dict)),
                ("error", models.TextField(blank=True)),
                ("file", models.FileField(blank=True, help_text="What it made, if anything.", upload_to="")),
                ("download_name", models.CharField(blank=True, max_length=200)),
                (
                    "member",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.PROTECT, related_name="+", to=settings.AUTH_USER_MODEL
                    ),
                ),
                (
                    "recording",
                    models.ForeignKey(
                        on_delete=django.db.models.deletion.CASCADE, related_name="tasks", to="recordings.recording"
                    ),
                ),
            ],
            options={
                "ordering": ["created_at"],
            },
        ),
        migrations.AddConstraint(
            model_name="job",
            constraint=models.UniqueConstraint(
                condition=models.Q(("status__in", ("queued", "running"))),
                fields=("recording",),
                name="one_unfinished_job_a_recording",
            ),
        ),
        migrations.AddConstraint(
            model_name="run",
            constraint=models.UniqueConstraint(
                condition=models.Q(("current", True)), fields=("recording",), name="one_current_run_a_recording"
            ),
        ),
        migrations.AddConstraint(
            model_name="step",
            constraint=models.UniqueConstraint(fields=("job", "stage", "position"), name="one_step_a_position"),
        ),
    ]
