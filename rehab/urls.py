"""Each module of `rehab.web` and `rehab.api` lists its own routes, in `urlpatterns`."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from django.urls import URLPattern, URLResolver, include, path
from django.utils.translation import gettext_lazy as _
from django.views import defaults

from rehab import api, web
from rehab.api.errors import or_json


def routes_of(package: ModuleType) -> list[URLPattern | URLResolver]:
    modules = (import_module(f"{package.__name__}.{module.name}") for module in iter_modules(package.__path__))
    return [route for module in modules for route in getattr(module, "urlpatterns", [])]


urlpatterns = [*routes_of(web), path("api/v1/", include((routes_of(api), "api")))]

handler400 = or_json(defaults.bad_request, 400, _("The request is malformed, or too large."))
handler404 = or_json(defaults.page_not_found, 404, _("Not found."))
handler500 = or_json(defaults.server_error, 500, _("The fault is in the server, and its log has the details."))
