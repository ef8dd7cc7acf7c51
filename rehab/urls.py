from django.urls import include, path

urlpatterns = [
    path("", include("rehab.web.urls")),
    path("api/v1/", include("rehab.api.urls")),
]
