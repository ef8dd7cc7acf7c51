from celery import Celery

app = Celery("rehab")
app.config_from_object("django.conf:settings", namespace="CELERY")
