"""Each module of `rehab.web` and `rehab.api` lists its own routes, in `urlpatterns`."""

from importlib import import_module
from pkgutil import iter_modules
from types import ModuleType

from django.urls import URLPattern, URLResolver, include, path

from rehab import api, web


def routes_of(package: ModuleType) -> list[URLPattern | URLResolver]:
    modules = (import_module(f"{package.__name__}.{module.name}") for module in iter_modules(package.__path__))
    return [route for module in modules for route in getattr(module, "urlpatterns", [])]


urlpatterns = [*routes_of(web), path("api/v1/", include((routes_of(api), "api")))]
