from playwright.sync_api import expect

from tests.fixtures.browser import add_patient_and_upload
from tests.fixtures.server import Server
from tests.fixtures.services import free_ports


def test_sign_in_upload_and_playback_work_over_tls_under_a_name(page, landmark_model, certificate, video, tmp_path):
    [port] = free_ports(1)
    tls = ["--cert", certificate / "cert.pem", "--key", certificate / "key.pem"]
    arguments = [
        "serve",
        "--host",
        "127.0.0.1",
        "--port",
        str(port),
        "--public-url",
        f"https://rehab.test:{port}",
        *tls,
    ]
    with Server(tmp_path, arguments=arguments) as server:
        password = server.rehab("adduser", "ann", "--clinic", "Riverside", "--role", "clinician").split()[-1]
        assert page.goto(server.url).headers["strict-transport-security"]
        page.get_by_label("Username").fill("ann")
        page.get_by_label("Password").fill(password)
        page.get_by_role("button", name="Sign in").click()

        add_patient_and_upload(page, video)
        page.locator("video").evaluate("video => video.play()")
        expect(page.locator("video")).not_to_have_js_property("currentTime", 0)
        assert {cookie["secure"] for cookie in page.context.cookies()} == {True}
        assert "Traceback" not in server.log
