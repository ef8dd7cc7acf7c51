import statistics
import time
from importlib import import_module

from django.db import connection
from django.test import Client
from django.test.utils import CaptureQueriesContext

from benchmarks.reports import clinic
from rehab.analysis import runs
from rehab.clinics.models import Member
from rehab.ops import database
from rehab.patients.models import Patient
from rehab.recordings.models import Session

RUNS = 3
PDF_SESSIONS = 60


def main(patients: int, sessions: int) -> None:
    database.migrate()
    if not Patient.objects.exists():
        clinic.build(patients, sessions)
        connection.close()  # Requests start from a connection like the server's.
    import_module("rehab.wsgi")  # Prepares the process as the web server does.
    client = Client(headers={"Host": "localhost"})
    client.force_login(Member.objects.get())
    print(f"{Patient.objects.count():,} patients, {Session.objects.count():,} sessions\n")
    print(f"{'Request':44}{'Median ms':>10}{'CPU ms':>8}{'Queries':>9}{'kB':>8}")
    for name, url in addresses().items():
        client.get(url)
        wall_s, cpu_s, queries, size = map(
            statistics.median, zip(*(timed(client, url) for _ in range(RUNS)), strict=True)
        )
        print(f"{name:44}{1000 * wall_s:10.0f}{1000 * cpu_s:8.0f}{queries:9}{size / 1000:8.0f}", flush=True)


def addresses() -> dict[str, str]:
    patient = Patient.objects.get(record_number=clinic.LONG_COURSE)
    short = Patient.objects.exclude(pk=patient.pk).earliest("record_number")
    days = [session.date for session in patient.sessions.all()]
    report = f"/api/v1/patients/{patient.pk}/report/?from={days[-PDF_SESSIONS]}&format="
    return {
        "Worklist": "/",
        "Patients": "/patients/",
        "Worklist: to sign": "/worklist/?pile=to_sign",
        "Reports": "/reports/",
        **{f"API: {name}": f"/api/v1/{name}/" for name in ("patients", "sessions", "reports")},
        "API: patients, searched": "/api/v1/patients/?q=nguyen+12",
        "API: sessions to review": "/api/v1/sessions/?worklist=to_review",
        f"Patient's page, {short.sessions.count()} sessions of 1 exercise": short.get_absolute_url(),
        f"Patient's page, {len(days)} sessions of 8 exercises": patient.get_absolute_url(),
        "PDF, 1 session of 8 exercises": f"/api/v1/patients/{patient.pk}/report/?from={days[-1]}&format=pdf",
        **{
            f"{name.upper()}, {PDF_SESSIONS} sessions of 8 exercises": report + name
            for name in ("pdf", "csv", "xlsx", "fhir")
        },
    }


def timed(client: Client, url: str) -> tuple[float, float, int, int]:
    runs.load.cache_clear()  # Nobody has been watching these videos.
    with CaptureQueriesContext(connection) as queries:
        wall_s, cpu_s = time.perf_counter(), time.process_time()
        response = client.get(url)
        wall_s, cpu_s = time.perf_counter() - wall_s, time.process_time() - cpu_s
    if response.status_code != 200:
        raise SystemExit(f"{url} answered {response.status_code}.")
    return wall_s, cpu_s, len(queries), len(response.content)
