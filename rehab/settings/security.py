"""What browsers are told, and the key that signs their cookies."""

from django.utils.csp import CSP
from django.utils.functional import lazy

from rehab import home

DEBUG = False
SECRET_KEY = lazy(home.secret_key, str)()  # Lazy, so that importing the settings writes nothing.
SECURE_CSP = {
    "default-src": [CSP.SELF],
    "img-src": [CSP.SELF, "data:"],
    "media-src": [CSP.SELF, "blob:"],  # A camera card's files are shown before they are sent.
    "base-uri": [CSP.NONE],
    "form-action": [CSP.SELF],
    "frame-ancestors": [CSP.NONE],
    "object-src": [CSP.NONE],
}
