"""The REST API and its schema."""

REST_FRAMEWORK = {
    "DEFAULT_AUTHENTICATION_CLASSES": [
        "rehab.api.policies.BearerToken",
        "rest_framework.authentication.SessionAuthentication",
    ],
    "DEFAULT_PERMISSION_CLASSES": ["rest_framework.permissions.IsAuthenticated"],
    "DEFAULT_PARSER_CLASSES": [
        "rehab.api.policies.Json",
        "rest_framework.parsers.FormParser",
        "rest_framework.parsers.MultiPartParser",
    ],
    "DEFAULT_RENDERER_CLASSES": ["rest_framework.renderers.JSONRenderer"],
    "DEFAULT_CONTENT_NEGOTIATION_CLASS": "rehab.api.policies.IgnoreAccept",
    "DEFAULT_PAGINATION_CLASS": "rehab.api.policies.Pages",
    "DEFAULT_SCHEMA_CLASS": "rehab.api.schema.Schema",
    "EXCEPTION_HANDLER": "rehab.api.errors.answer_error",
    "PAGE_SIZE": 100,
    "URL_FORMAT_OVERRIDE": None,  # `?format=` belongs to the report.
}
SPECTACULAR_SETTINGS = {
    "TITLE": "Grasp Rehab API",
    "VERSION": "1",
    "OAS_VERSION": "3.1.0",
    "DESCRIPTION": "Whatever the pages can do. Make a token under *API tokens* in the account menu.",
    "SCHEMA_PATH_PREFIX": "/api/v1",
    "COMPONENT_SPLIT_REQUEST": True,
    "ENUM_NAME_OVERRIDES": {
        "HandEnum": "rehab.review.models.Hand",
        "ReportStatusEnum": "rehab.reports.models.ReportStatus",
        "SidesEnum": "rehab.patients.models.Sides",
        "StatusEnum": "rehab.analysis.models.Status",
    },
    "SERVE_INCLUDE_SCHEMA": False,
    "SERVE_PERMISSIONS": ["rest_framework.permissions.IsAuthenticated"],
}
