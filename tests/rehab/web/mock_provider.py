"""An OpenID Connect provider on loopback, at which whoever is named in `subject` is already signed in."""

import hashlib
import secrets
import threading
import time
from base64 import urlsafe_b64encode
from contextlib import contextmanager
from json import dumps

import jwt
from werkzeug import Request, Response
from werkzeug.serving import make_server
from werkzeug.utils import redirect

CLIENT_ID, CLIENT_SECRET = "rehab", "a secret that the two sides share"


class Provider:
    url = ""

    def __init__(self):
        self.subject, self.claims, self.refuses, self.grants = "staff-1", {}, False, {}

    def configuration(self, request):
        endpoints = ("authorization_endpoint", "token_endpoint", "userinfo_endpoint", "jwks_uri")
        return {"issuer": self.url} | {name: f"{self.url}/{name}" for name in endpoints}

    def authorization_endpoint(self, request):
        self.grants[code := secrets.token_hex()] = request.args["code_challenge"]
        outcome = "error=access_denied" if self.refuses else f"code={code}"
        return redirect(f"{request.args['redirect_uri']}?state={request.args['state']}&{outcome}")

    def token_endpoint(self, request):
        proof = urlsafe_b64encode(hashlib.sha256(request.form["code_verifier"].encode()).digest()).decode().strip("=")
        if (self.grants.pop(request.form["code"], None), request.form["client_secret"]) != (proof, CLIENT_SECRET):
            return Response(status=400)
        claims = {"iss": self.url, "aud": CLIENT_ID, "sub": self.subject, "exp": time.time() + 600} | self.claims
        id_token = jwt.encode(claims, jwt.Key.load(CLIENT_SECRET, "HS256"))
        return {"access_token": "access", "token_type": "Bearer", "id_token": id_token}

    def userinfo_endpoint(self, request):
        return {"sub": self.subject, "preferred_username": "owner"}

    def __call__(self, environ, start_response):
        request = Request(environ)
        answer = getattr(self, request.path[1:].removeprefix(".well-known/openid-"))(request)
        if isinstance(answer, dict):
            answer = Response(dumps(answer), content_type="application/json")
        return answer(environ, start_response)

    @property
    def environment(self):
        values = {"ISSUER": self.url, "CLIENT_ID": CLIENT_ID, "CLIENT_SECRET": CLIENT_SECRET, "NAME": "St Anne's"}
        return {f"REHAB_OIDC_{name}": value for name, value in values.items()} | {"no_proxy": "127.0.0.1"}


@contextmanager
def running_provider():
    provider = Provider()
    server = make_server("127.0.0.1", 0, provider, threaded=True)
    provider.url = f"http://127.0.0.1:{server.port}"
    threading.Thread(target=server.serve_forever, args=[0.02], daemon=True).start()
    try:
        yield provider
    finally:
        server.shutdown()
