"""The web application: clinics, patients, their videos, and reports."""

__version__ = "0.1.0"
