"""The prescription names a session's exercises, and gives their prescribed counts."""

from collections.abc import Iterator
from dataclasses import replace
from itertools import groupby
from uuid import UUID

from django.db import transaction

from rehab.patients.models import PrescribedExercise
from rehab.patients.prescription import match_prescription
from rehab.recordings.models import Session
from rehab.recordings.timeline import Timeline
from rehab.review.draft import changing
from rehab.review.models import Action, Revision, Standing


@transaction.atomic
def name_proposals(session: Session, *, unnamed_only: bool = False) -> None:
    """Renames what nobody has touched. A correction asks for `unnamed_only`: the prescription may be newer."""
    renamed = []
    for revision, line in _matches(session):
        name = line.name if line else revision.exercise.recording.exercise_name
        values = name, line.count if line else None
        if revision.name:
            open_to_naming = revision.standing == Standing.PROPOSED and not unnamed_only
        else:
            open_to_naming = revision.standing != Standing.CONFIRMED and bool(name)
        if open_to_naming and values != (revision.name, revision.prescribed):
            renamed.append((revision.exercise, values))

    for recording, group in groupby(renamed, key=lambda item: item[0].recording):
        with changing(recording, Action.NAME, author=None, version=None) as draft:
            for exercise, (name, count) in group:
                content = draft.get(exercise.pk)
                typed = content.standing != Standing.PROPOSED and content.prescribed is not None
                draft.exercises[exercise.pk] = replace(
                    content, name=name, prescribed=content.prescribed if typed else count
                )


def _matches(session: Session) -> Iterator[tuple[Revision, PrescribedExercise | None]]:
    """Recordings that hold one known exercise are matched apart from the rest."""
    recordings = session.recordings.prefetch_related("files")
    places: dict[UUID, tuple[int, Timeline]] = {each.pk: (n, Timeline(each)) for n, each in enumerate(recordings)}
    revisions = Revision.objects.filter(
        exercise__recording__session=session, current=True, deleted=False, excluded=False
    )

    def in_order(revision: Revision) -> tuple[str, int, float]:
        place, timeline = places[revision.exercise.recording_id]
        return revision.exercise.recording.exercise_name, place, timeline.time_s(revision.start)

    ordered = sorted(
        revisions.select_related("exercise__recording").defer("repetitions", "proposed", "rows"), key=in_order
    )
    for name, group in groupby(ordered, key=lambda revision: revision.exercise.recording.exercise_name):
        found = list(group)
        pairs = list(
            zip(found, match_prescription(session.patient, [each.side for each in found], name=name), strict=True)
        )
        # A clinician's name that is not the prescribed one shows that this hand did not keep to the order.
        astray = {
            revision.side
            for revision, line in pairs
            if line and revision.standing != Standing.PROPOSED and revision.name not in ("", line.name)
        }
        yield from ((revision, None if revision.side in astray else line) for revision, line in pairs)
