import json
import re
import shlex
import subprocess

from tests.fixtures.server import CHECKOUT, PATIENCE_S
from tests.fixtures.sessions import film
from tests.fixtures.visits import pdf_pages


def test_the_commands_of_the_manual_lead_from_a_token_to_a_signed_pdf(server, tmp_path):
    film(tmp_path / "exercise.mp4", seconds=1)
    commands = "".join(re.findall(r"```sh\n(.*?)```", (CHECKOUT / "docs" / "api.md").read_text(), re.S))
    script = f'rehab() {{ {shlex.join(server.command)} "$@"; }}\n' + commands.replace(
        "http://127.0.0.1:8000", server.url
    )
    script = script.replace("Riverside Hand Clinic", "Clinic of the Manual")
    environment = server.environment | {"no_proxy": "127.0.0.1"}
    subprocess.run(
        ["bash", "-euxo", "pipefail", "-c", script], cwd=tmp_path, env=environment, timeout=PATIENCE_S, check=True
    )

    draft, signed = (" ".join(pdf_pages((tmp_path / name).read_bytes())) for name in ("draft.pdf", "signed.pdf"))
    assert "Đặng Thị Hoa" in draft
    assert "draft" in draft.lower()
    assert "First visit, as a baseline." in signed
    assert "session" in [change["kind"] for change in json.loads((tmp_path / "changes.json").read_text())["results"]]
