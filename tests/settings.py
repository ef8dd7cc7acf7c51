"""The product's settings, with nothing kept and nothing slow. Fixtures give each test its own folders."""

from rehab.settings import *  # noqa: F403

SECRET_KEY = "only for tests"
CELERY_BROKER_URL = "memory://localhost/"
PASSWORD_HASHERS = ["django.contrib.auth.hashers.MD5PasswordHasher"]
WHITENOISE_AUTOREFRESH = True  # Or else each test's client lists every static file.
