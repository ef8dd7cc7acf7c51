"""The web application: clinics, patients, their videos, and reports."""
