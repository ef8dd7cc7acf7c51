"""Safe as they stand. `docs/operations.md` lists the environment variables that change them."""

import django_stubs_ext

from rehab.settings.accounts import *
from rehab.settings.address import *
from rehab.settings.api import *
from rehab.settings.apps import *
from rehab.settings.pages import *
from rehab.settings.security import *
from rehab.settings.state import *

django_stubs_ext.monkeypatch()
