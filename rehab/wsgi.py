import gc

from django.core.wsgi import get_wsgi_application
from django.urls import get_resolver

application = get_wsgi_application()
routes = get_resolver().url_patterns  # Imports the views now, so that the first request need not.
gc.freeze()  # What is imported lives for good, so no collection need walk it again.
