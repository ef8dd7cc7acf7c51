"""No container is built. Each service's own command runs here, with loopback in place of the containers' addresses."""

import json
import os
import subprocess
import sys
from contextlib import ExitStack

import pytest

from tests.fixtures.server import CHECKOUT, REHAB, Server, wait_for
from tests.fixtures.services import PASSWORD, RedisServer, free_ports, listening, program, running
from tests.rehab.processes.sites import Site

REQUIRED = {
    "POSTGRES_PASSWORD": PASSWORD,
    "REDIS_PASSWORD": PASSWORD,
    "REHAB_SECRET_KEY": "0123456789abcdef" * 4,
    "REHAB_PUBLIC_URL": "https://rehab.test",
    "REHAB_TLS_DIR": "/etc/grasp-rehab",
}


def configure(variables):
    command = [program("docker-compose"), "--env-file", os.devnull, "--profile", "gpu", "config", "--format", "json"]
    return subprocess.run(command, cwd=CHECKOUT, env=variables, capture_output=True, text=True)


def services(**variables):
    result = configure(REQUIRED | variables)
    assert (result.returncode, result.stderr) == (0, "")
    return json.loads(result.stdout)["services"]


@pytest.mark.parametrize("left_out", REQUIRED)
def test_no_secret_has_a_default(left_out):
    result = configure({name: value for name, value in REQUIRED.items() if name != left_out})
    assert result.returncode
    assert left_out in result.stderr


def test_every_service_has_a_health_check_and_only_the_proxy_a_port():
    found = services()
    assert all(service["healthcheck"]["test"] for service in found.values())
    assert [name for name, service in found.items() if "ports" in service] == ["proxy"]


def test_the_gpu_worker_says_when_it_finds_no_gpu(tmp_path):
    result = Server(tmp_path, CUDA_VISIBLE_DEVICES="").run(*services()["gpu-worker"]["command"][1:])
    assert result.returncode == 1
    assert result.stderr.startswith("CommandError: REHAB_DEVICE is cuda")


def test_the_services_work_together_with_no_shared_disk(landmark_model, new_database, s3, certificate, video, tmp_path):
    web_port, proxy_port = free_ports(2)
    found = services(REHAB_PUBLIC_URL=f"https://127.0.0.1:{proxy_port}", REHAB_WEB_PROCESSES="2", **s3)
    with ExitStack() as stack:
        redis = stack.enter_context(RedisServer()).start(*found["redis"]["command"][1:])
        database = new_database()

        def start(name, *options):
            environment = {key: value for key, value in found[name]["environment"].items() if value is not None}
            environment["REDIS_URL"] = environment["REDIS_URL"].replace("redis:6379", f"127.0.0.1:{redis.port}")
            arguments = [*found[name]["command"][1:], *options]
            service = Site(tmp_path / name, REHAB, arguments=arguments, **environment | {"DATABASE_URL": database})
            return stack.enter_context(service)

        web = start("web", "--host", "127.0.0.1", "--port", str(web_port))
        worker, scheduler = start("worker"), start("scheduler")
        caddyfile = (
            (CHECKOUT / "deploy/Caddyfile").read_text().replace("admin off", "admin off\ndefault_bind 127.0.0.1")
        )
        for there, here in {"8443": proxy_port, "web:8000": f"127.0.0.1:{web_port}", "/tls": certificate}.items():
            caddyfile = caddyfile.replace(there, str(here))
        (tmp_path / "Caddyfile").write_text(caddyfile)
        proxy = {"ready": lambda: listening(proxy_port), "cwd": tmp_path, "env": {"HOME": str(tmp_path)}}
        stack.enter_context(running([program("caddy"), "run"], **proxy))
        web.admin.verify = str(certificate / "cert.pem")

        session = web.analyse(web.admin, video)
        assert web.outcome(session, video) == ("done", 1)
        whole = web.admin.get(session["playback_url"]).content
        assert web.admin.get(session["playback_url"], headers={"Range": "bytes=100-299"}).content == whole[100:300]
        wait_for(lambda: not any(service.stored() for service in (web, worker, scheduler)))

        assert {each["role"] for each in web.get("health/")["workers"]} == {"analysis", "tasks", "scheduler"}
        worker.rehab(*found["worker"]["healthcheck"]["test"][2:])
        ping = found["web"]["healthcheck"]["test"][-1].replace("8000", str(web_port))
        subprocess.run([sys.executable, "-c", ping], check=True, env={})

        assert "3 file(s)" in web.rehab("backup", tmp_path / "backup")
        patient = web.get(f"patients/{session['patient']}/")
        web.admin.post(f"{web.url}/api/v1/patients/{patient['id']}/erase/", json=patient).raise_for_status()
        assert web.rehab("verify") == "Checked 0 file(s).\n"
