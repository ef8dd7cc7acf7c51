from uuid import UUID

from django.http import HttpRequest, HttpResponse
from django.shortcuts import redirect, render
from django.urls import path
from django.views.decorators.http import require_POST
from django_htmx.http import HttpResponseClientRefresh

from rehab.analysis.models import Job
from rehab.analysis.progress import progress_of
from rehab.analysis.services import start_job
from rehab.clinics import access


def job_progress(request: HttpRequest, pk: UUID) -> HttpResponse:
    """A fragment that a page polls. When the job has ended, it has the page reload."""
    job = access.find(request, Job, pk)
    if not job.unfinished:
        return HttpResponseClientRefresh()
    return render(request, "jobs/progress.html", {"progress": progress_of(job)})


@require_POST
def retry(request: HttpRequest, pk: UUID) -> HttpResponse:
    recording = access.find(request, Job, pk).recording
    start_job(recording)
    return redirect(recording.session)


urlpatterns = [
    path("jobs/<uuid:pk>/progress/", job_progress, name="job-progress"),
    path("jobs/<uuid:pk>/retry/", retry, name="retry-job"),
]
