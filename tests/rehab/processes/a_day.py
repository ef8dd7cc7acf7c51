"""A day's use of the app in the working folder, for `test_offline` to trace. Its last line is the server's port."""

from pathlib import Path
from urllib.parse import urlsplit

from tests.fixtures.server import Server

with Server(Path.cwd()) as server:
    api = server.api(role="admin")
    session = server.analyse(api, Path("GH010001.MP4"))
    assert session["status"] == "done", session
    patient = f"{server.url}/api/v1/patients/{session['patient']}"
    reports = [f"{patient}/report/?format={name}" for name in ("json", "csv", "xlsx", "pdf", "fhir")]
    for url in (server.url, session["playback_url"], *reports, f"{patient}/export/?videos=true"):
        api.get(url).raise_for_status()
    server.rehab("analyze", "GH010001.MP4", "--out", "analysed", "--annotated")
print(urlsplit(server.url).port)
