import pytest

from rehab.patients.models import Patient
from tests.fixtures.cards import Sender, chapter


@pytest.fixture
def sender(api, patient):
    return Sender(api, patient)


@pytest.fixture
def other(owner):
    return Patient.objects.create(clinic=owner.clinic, name="Ann Lee", record_number="R-2")


@pytest.fixture
def chapters(tmp_path):
    """One recording of six seconds, whose frames are numbered 0 to 59."""
    return [chapter(tmp_path / f"GH0{number + 1}0042.MP4", 20 * number) for number in range(3)]


@pytest.fixture
def committing(django_capture_on_commit_callbacks):
    return lambda: django_capture_on_commit_callbacks(execute=True)
