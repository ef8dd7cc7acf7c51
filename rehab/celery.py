from celery import Celery
from kombu.transport.sqlalchemy import Transport

# How long a new job can wait for an idle worker on the embedded queue, which rejects this as an option.
Transport.polling_interval = 0.2

app = Celery("rehab")
app.config_from_object("django.conf:settings", namespace="CELERY")
