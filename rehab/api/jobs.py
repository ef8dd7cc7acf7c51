"""A recording's analysis job, and tasks such as long exports."""

import mimetypes
from uuid import UUID

from django.http import HttpResponseBase
from django.urls import path
from django.utils.translation import gettext as _
from drf_spectacular.utils import extend_schema, extend_schema_field
from rest_framework import generics, serializers, status
from rest_framework.decorators import api_view
from rest_framework.exceptions import NotFound
from rest_framework.request import Request
from rest_framework.response import Response
from rest_framework.reverse import reverse

from rehab.analysis.models import Job, Stage, Task
from rehab.analysis.progress import progress_of
from rehab.analysis.services import cancel_job, start_job
from rehab.analysis.tasks import cancel_task
from rehab.api.conventions import ClinicView
from rehab.clinics import access
from rehab.recordings.delivery import deliver
from rehab.recordings.models import Recording


class JobProgressSerializer(serializers.Serializer[None]):
    place = serializers.IntegerField(allow_null=True, help_text="In the queue, from 1, while no worker is on it.")
    stage = serializers.ChoiceField(Stage.choices, allow_null=True)
    percent = serializers.IntegerField()
    left_s = serializers.IntegerField(allow_null=True)


class JobSerializer(serializers.ModelSerializer[Job]):
    progress = serializers.SerializerMethodField(help_text="Null once the job has ended.")

    class Meta:
        model = Job
        fields = read_only_fields = ["id", "recording", "status", "cancelled", "error", "progress", "created_at"]

    @extend_schema_field(JobProgressSerializer(allow_null=True))
    def get_progress(self, job: Job) -> dict[str, object] | None:
        return vars(progress_of(job)) if job.unfinished else None


class TaskSerializer(serializers.ModelSerializer[Task]):
    url = serializers.HyperlinkedIdentityField("api:task", help_text="Poll it until `status` is `done` or `failed`.")
    file_url = serializers.SerializerMethodField(help_text="What it made, for a day after it is done.")

    class Meta:
        model = Task
        fields = read_only_fields = ["id", "url", "recording", "title", "status", "percent", "error", "file_url"]

    def get_file_url(self, task: Task) -> str | None:
        return reverse("api:task-file", [task.pk], request=self.context["request"]) if task.file else None


class RecordingJob(ClinicView[Recording]):
    queryset = Recording.objects.all()

    @extend_schema(responses=JobSerializer)
    def get(self, request: Request, pk: UUID) -> Response:
        """The recording's latest analysis job, with its place in the queue and its progress."""
        return self.latest(self.get_object())

    @extend_schema(request=None, responses={202: JobSerializer})
    def post(self, request: Request, pk: UUID) -> Response:
        """Analyse the recording again, or retry after a failure. A job that is under way is kept."""
        return Response(JobSerializer(start_job(self.get_object())).data, status.HTTP_202_ACCEPTED)

    @extend_schema(responses={200: JobSerializer})
    def delete(self, request: Request, pk: UUID) -> Response:
        """Cancel the job that is under way, if any."""
        cancel_job(recording := self.get_object())
        return self.latest(recording)

    def latest(self, recording: Recording) -> Response:
        if not (job := recording.jobs.last()):
            raise NotFound(_("This recording has no job."))
        return Response(JobSerializer(job).data)


class TaskDetail(ClinicView[Task], generics.RetrieveAPIView[Task]):
    """Slow work that another call has started, such as a long annotated video."""

    queryset = Task.objects.all()
    serializer_class = TaskSerializer

    @extend_schema(responses={200: TaskSerializer})
    def delete(self, request: Request, pk: UUID) -> Response:
        """Cancel the task, unless it has ended."""
        cancel_task(task := self.get_object())
        return Response(self.get_serializer(task).data)


@extend_schema(responses={(200, "*/*"): bytes, (206, "*/*"): bytes})
@api_view(["GET"])
def task_file(request: Request, pk: UUID) -> HttpResponseBase:
    """What a task made. It takes Range requests."""
    task = access.find(request, Task, pk)
    if not task.file:
        raise NotFound(_("This task has no file."))
    content_type, _encoding = mimetypes.guess_type(task.download_name)
    return deliver(request, task.file, content_type or "application/octet-stream", task.download_name or "export")


urlpatterns = [
    path("recordings/<uuid:pk>/job/", RecordingJob.as_view(), name="job"),
    path("tasks/<uuid:pk>/", TaskDetail.as_view(), name="task"),
    path("tasks/<uuid:pk>/file/", task_file, name="task-file"),
]
