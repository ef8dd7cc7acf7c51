import socket

import pytest
from django.core.management import CommandError, call_command

from rehab.ops.management.commands.serve import check_certificate, check_exposure
from tests.fixtures.server import Server


def test_it_says_when_its_port_is_taken():
    with socket.create_server(("127.0.0.1", 0)) as taken, pytest.raises(CommandError, match="--port"):
        call_command("serve", port=taken.getsockname()[1])


@pytest.mark.parametrize(
    ("listening_on", "public_url"),
    [("0.0.0.0", ""), ("0.0.0.0", "http://rehab.test"), ("127.0.0.1", "https://rehab.test")],
)
def test_other_computers_are_not_served_without_tls(settings, listening_on, public_url):
    settings.PUBLIC_URL = public_url
    with pytest.raises(CommandError, match="over TLS only"):
        check_exposure(listening_on, encrypted=False)


def test_a_certificate_is_checked_before_it_starts(settings, certificate):
    cert, key = certificate / "cert.pem", certificate / "key.pem"
    with pytest.raises(CommandError, match="all three"):
        check_certificate(cert, key)
    settings.PUBLIC_URL = "https://rehab.test"
    check_certificate(cert, key)
    with pytest.raises(CommandError, match="not a PEM certificate"):
        check_certificate(key, cert)


def test_a_public_url_must_be_a_bare_address(tmp_path):
    result = Server(tmp_path).run("serve", "--public-url", "rehab.test/app")
    assert (result.returncode, "such as https://" in result.stderr) == (2, True)


def test_the_deployment_check_is_clean_behind_tls(tmp_path):
    Server(tmp_path, REHAB_PUBLIC_URL="https://rehab.test").rehab("check", "--deploy", "--fail-level", "WARNING")
