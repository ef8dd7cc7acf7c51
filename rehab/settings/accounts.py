"""Signing in. `REHAB_IDLE_MINUTES` and `REHAB_OIDC_*` are described in `docs/security.md`."""

import os
from urllib.parse import urlsplit

from django.core.exceptions import ImproperlyConfigured

AUTH_USER_MODEL = "clinics.Member"
AUTHENTICATION_BACKENDS = ["allauth.account.auth_backends.AuthenticationBackend"]
AUTH_PASSWORD_VALIDATORS = [
    {"NAME": "django.contrib.auth.password_validation.MinimumLengthValidator", "OPTIONS": {"min_length": 10}},
    {"NAME": "django.contrib.auth.password_validation.CommonPasswordValidator"},
    {"NAME": "django.contrib.auth.password_validation.NumericPasswordValidator"},
]
PASSWORD_RESET_TIMEOUT = 3 * 24 * 3600  # How long a link to set a password works: over a weekend.
LOGIN_URL = "account_login"
LOGIN_REDIRECT_URL = "home"

# Clinics share computers.
SESSION_COOKIE_AGE = 60 * max(5, int(os.environ.get("REHAB_IDLE_MINUTES") or 30))
SESSION_EXPIRE_AT_BROWSER_CLOSE = True
ACCOUNT_SESSION_REMEMBER = False
ACCOUNT_REAUTHENTICATION_REQUIRED = True

ACCOUNT_ADAPTER = "rehab.clinics.sign_in.Accounts"
ACCOUNT_EMAIL_VERIFICATION = "none"
ACCOUNT_LOGOUT_REDIRECT_URL = "account_login"
ACCOUNT_RATE_LIMITS = {"login": "120/m/ip", "login_failed": "30/m/ip,5/5m/key"}  # A whole clinic has one address.

MFA_SUPPORTED_TYPES = ["totp", "recovery_codes"]
MFA_TOTP_ISSUER = "Grasp Rehab"
MFA_TOTP_TOLERANCE = 1  # A server with no network has a clock that drifts.
MFA_ALLOW_UNVERIFIED_EMAIL = True  # No account here has a verified address, or needs one.

SOCIALACCOUNT_ADAPTER = "rehab.web.single_sign_on.Provider"
SOCIALACCOUNT_PROVIDERS = {}
if _issuer := os.environ.get("REHAB_OIDC_ISSUER"):
    if urlsplit(_issuer).scheme != "https" and urlsplit(_issuer).hostname not in ("127.0.0.1", "localhost"):
        raise ImproperlyConfigured("REHAB_OIDC_ISSUER must begin with https://, since TLS is what proves its answers.")
    SOCIALACCOUNT_PROVIDERS["openid_connect"] = {
        "APP": {
            "provider_id": "sso",
            "name": os.environ.get("REHAB_OIDC_NAME") or "single sign-on",
            "client_id": os.environ["REHAB_OIDC_CLIENT_ID"],
            "secret": os.environ.get("REHAB_OIDC_CLIENT_SECRET", ""),
            "settings": {"server_url": _issuer.rstrip("/"), "oauth_pkce_enabled": True, "scope": ["openid"]},
        }
    }
