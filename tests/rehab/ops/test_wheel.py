import subprocess
import sys

from tests.fixtures.server import CHECKOUT, Server


def test_the_wheel_serves_and_analyses_outside_the_checkout(landmark_model, tmp_path, video):
    site = tmp_path / "site"
    options = ["--quiet", "--no-deps", "--no-build-isolation", "--no-index", "--no-compile", "--target", site]
    subprocess.run([sys.executable, "-m", "pip", "install", *options, CHECKOUT], check=True)

    with Server(tmp_path, command=[site / "bin" / "rehab"], PYTHONPATH=str(site)) as server:
        api = server.api()
        session = server.analyse(api, video)
        assert (session["status"], session["error"]) == ("done", None)
        assert "<h1>Sign in</h1>" in api.get(server.url).text
        assert api.get(f"{server.url}/static/css/base.css").ok
        assert api.get(f"{server.url}/api/v1/patients/{session['patient']}/report/?format=pdf").ok
        assert not any(path.stat().st_mode & 0o077 for path in [server.data_dir, *server.data_dir.rglob("*")])
        assert server.stop() == []
