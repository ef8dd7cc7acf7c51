"""The address that people use, `REHAB_PUBLIC_URL`, and all that follows from it. Without one, loopback alone."""

import os
from urllib.parse import urlsplit

from django.http.request import split_domain_port

PUBLIC_URL = os.environ.get("REHAB_PUBLIC_URL", "").rstrip("/").lower()
_public = urlsplit(PUBLIC_URL)

ALLOWED_HOSTS = ["127.0.0.1", "localhost"]
if PUBLIC_URL:
    ALLOWED_HOSTS.append(split_domain_port(_public.netloc)[0])
    CSRF_TRUSTED_ORIGINS = [PUBLIC_URL]

if _public.scheme == "https":
    CSRF_COOKIE_SECURE = SESSION_COOKIE_SECURE = SECURE_SSL_REDIRECT = True
    SECURE_SSL_HOST = _public.netloc
    SECURE_REDIRECT_EXEMPT = [r"^api/v1/health/ping/$"]  # A container checks itself, past the proxy.
    SECURE_HSTS_SECONDS = 365 * 24 * 3600
    SECURE_HSTS_INCLUDE_SUBDOMAINS = SECURE_HSTS_PRELOAD = True

# Only a proxy that nobody can go round may say who the client is, and whether it used TLS.
if os.environ.get("REHAB_BEHIND_PROXY") == "true":
    SECURE_PROXY_SSL_HEADER = ("HTTP_X_FORWARDED_PROTO", "https")
    ALLAUTH_TRUSTED_PROXY_COUNT = 1
