from django.db import transaction
from django.utils.translation import gettext as _

from detection import results
from detection.grasps.measures import repetitions_of
from rehab.analysis import runs
from rehab.analysis.models import Run
from rehab.clinics.models import Member
from rehab.recordings.timeline import Timeline
from rehab.review.content import Content
from rehab.review.measures import measure
from rehab.review.models import Exercise, Revision


class StaleRevisionError(Exception):
    """Someone else has changed the exercise since the writer read it."""


def propose_exercises(run: Run, analysis: results.Analysis) -> None:
    """Replaces the machine's earlier proposals with this run's, except where a clinician has been at work."""
    recording = run.recording
    recording.exercises.exclude(revisions__author__isnull=False).delete()
    timeline = Timeline(recording)
    taken = [Content.read(kept, timeline).span for kept in Revision.objects.filter(exercise__recording=recording)]

    for span in analysis.exercises:
        if not any(_overlap(span, other) for other in taken):
            repetitions = tuple(repetitions_of(span, analysis.repetitions))
            content = Content(span.side, span.start_s, span.end_s, repetitions, name=recording.exercise_name)
            _revision(recording.exercises.create(), content, analysis, number=0, run=run, author=None).save()


def revise(exercise: Exercise, content: Content, *, author: Member, base: int) -> Revision:
    """Stores `content` as the revision after number `base`. Raises StaleRevisionError if that is not the latest."""
    run = runs.current_run(exercise.recording)
    revision = _revision(exercise, content, runs.load(run) if run else None, number=base + 1, run=run, author=author)
    with transaction.atomic():
        if not exercise.revisions.filter(number=base, current=True).update(current=False):
            raise StaleRevisionError(_("Someone else has changed this exercise. Reload to see their change."))
        revision.save()
    return revision


def _revision(
    exercise: Exercise,
    content: Content,
    analysis: results.Analysis | None,
    *,
    number: int,
    run: Run | None,
    author: Member | None,
) -> Revision:
    timeline = Timeline(exercise.recording)
    fields = content.fields(timeline)
    revision = Revision(exercise=exercise, number=number, current=True, run=run, author=author, **fields)
    # Measured as it will be read back, since storing rounds its times.
    revision.measures = measure(Content.read(revision, timeline), analysis, reviewed=author is not None)
    return revision


def _overlap(one: results.Exercise, other: results.Exercise) -> bool:
    return one.side == other.side and one.start_s < other.end_s and other.start_s < one.end_s
