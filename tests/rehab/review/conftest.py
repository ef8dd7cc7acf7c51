import pytest

from rehab.analysis.services import start_job


@pytest.fixture
def exercise(recording):
    return recording.exercises.get()


@pytest.fixture
def analyse_again(recording, work):
    def analyse_again():
        start_job(recording)
        work()

    return analyse_again
