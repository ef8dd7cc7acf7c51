"""Where rows, files, messages and logs go. The defaults are embedded, in `REHAB_DATA_DIR`."""

import os
from urllib.parse import quote

import dj_database_url

from rehab import home

DATABASES = {"default": dj_database_url.config(default=f"sqlite:///{quote(str(home.DATA_DIR / 'rehab.sqlite3'))}")}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A deferred transaction that turns into a write fails at once when locked; an immediate one waits its turn.
    DATABASES["default"]["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL",
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

MEDIA_ROOT = home.DATA_DIR / "files"
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.TemporaryFileUploadHandler"]
FILE_UPLOAD_TEMP_DIR = home.SCRATCH_DIR
FILE_UPLOAD_PERMISSIONS = 0o600
FILE_UPLOAD_DIRECTORY_PERMISSIONS = 0o700

CELERY_BROKER_URL = os.environ.get("REDIS_URL") or f"sqla+sqlite:///{home.DATA_DIR / 'queue.sqlite3'}"
CELERY_IMPORTS = ["rehab.ops.tasks"]
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_CONCURRENCY = 1  # One analysis already uses every core.
CELERY_WORKER_HIJACK_ROOT_LOGGER = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
}
