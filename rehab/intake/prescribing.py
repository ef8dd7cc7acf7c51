from collections.abc import Sequence

from rehab.patients.models import Patient, PrescribedExercise
from rehab.patients.prescription import prescribe
from rehab.review.services import name_proposals


def prescribe_and_name(*, patient: Patient, lines: Sequence[PrescribedExercise]) -> None:
    """A first video is often uploaded before its prescription is typed in. That names it all the same."""
    is_first = not patient.prescription.exists()
    prescribe(patient=patient, lines=lines)
    if is_first:  # A later one says nothing of what was done under the one before.
        for session in patient.sessions.filter(reviewed_at=None):
            name_proposals(session, unnamed_only=True)
