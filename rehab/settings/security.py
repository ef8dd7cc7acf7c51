"""What browsers are told, and the key that signs their cookies."""

from csp.constants import NONE, SELF
from django.utils.functional import lazy

from rehab import home

DEBUG = False
SECRET_KEY = lazy(home.secret_key, str)()  # Lazy, so that importing the settings writes nothing.
CONTENT_SECURITY_POLICY = {
    "DIRECTIVES": {
        "default-src": [SELF],
        "img-src": [SELF, "data:"],
        "media-src": [SELF, "blob:"],  # A camera card's files are shown before they are sent.
        "base-uri": [NONE],
        "form-action": [SELF],
        "frame-ancestors": [NONE],
        "object-src": [NONE],
    }
}
