"""Where rows, files, messages and logs go. The defaults are embedded, in `REHAB_DATA_DIR`."""

import os
from urllib.parse import quote

import dj_database_url
from django.conf import global_settings

from rehab import home

DATABASES = {"default": dj_database_url.config(default=f"sqlite:///{quote(str(home.DATA_DIR / 'rehab.sqlite3'))}")}
if DATABASES["default"]["ENGINE"].endswith("sqlite3"):
    # A deferred transaction that turns into a write fails at once when locked; an immediate one waits its turn.
    DATABASES["default"]["OPTIONS"] = {
        "init_command": "PRAGMA journal_mode=WAL; PRAGMA secure_delete=ON",  # An erased row is overwritten.
        "transaction_mode": "IMMEDIATE",
        "timeout": 30,
    }
DEFAULT_AUTO_FIELD = "django.db.models.BigAutoField"

MEDIA_ROOT = home.DATA_DIR / "files"
FILE_UPLOAD_HANDLERS = ["django.core.files.uploadhandler.TemporaryFileUploadHandler"]
FILE_UPLOAD_TEMP_DIR = home.SCRATCH_DIR
FILE_UPLOAD_PERMISSIONS = 0o600
FILE_UPLOAD_DIRECTORY_PERMISSIONS = 0o700

if bucket := os.environ.get("REHAB_S3_BUCKET"):
    # The address and the keys come from boto3's own variables, such as AWS_ENDPOINT_URL.
    STORAGES = global_settings.STORAGES | {
        "default": {"BACKEND": "rehab.recordings.bucket.Bucket", "OPTIONS": {"bucket_name": bucket}}
    }

if REDIS_URL := os.environ.get("REDIS_URL"):
    CACHES = {"default": {"BACKEND": "django.core.cache.backends.redis.RedisCache", "LOCATION": REDIS_URL}}

CELERY_BROKER_URL = REDIS_URL or f"sqla+sqlite:///{home.DATA_DIR / 'queue.sqlite3'}"
CELERY_BROKER_CONNECTION_MAX_RETRIES = None  # A worker waits for Redis for as long as it takes.
CELERY_TASK_IGNORE_RESULT = True
CELERY_WORKER_ENABLE_REMOTE_CONTROL = False
CELERY_WORKER_HIJACK_ROOT_LOGGER = False
CELERY_WORKER_PREFETCH_MULTIPLIER = 1
CELERY_WORKER_REDIRECT_STDOUTS = False

LOGGING = {
    "version": 1,
    "disable_existing_loggers": False,
    "formatters": {"plain": {"format": "%(asctime)s %(levelname)s %(name)s: %(message)s"}},
    "handlers": {"console": {"class": "logging.StreamHandler", "formatter": "plain"}},
    "root": {"handlers": ["console"], "level": "WARNING"},
}
