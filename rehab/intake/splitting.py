"""Parts a recording that holds two patients, so that neither keeps a frame of the other."""

import math
from collections.abc import Callable, Sequence
from contextlib import ExitStack
from copy import copy
from datetime import timedelta
from pathlib import Path
from uuid import uuid4

from django.core.exceptions import ValidationError
from django.db import models
from django.utils.translation import gettext_lazy as _

from detection.video import split_file
from rehab.analysis.models import Task
from rehab.analysis.queue import completing_task
from rehab.analysis.services import start_job
from rehab.analysis.tasks import start_task
from rehab.clinics.models import Member
from rehab.patients.models import Patient
from rehab.patients.services import check_not_held
from rehab.recordings import storage
from rehab.recordings.filing import visit_of
from rehab.recordings.models import Recording, Session, VideoFile
from rehab.recordings.originals import receive
from rehab.recordings.services import reopen
from rehab.review.services import carry_corrections

# No part is made shorter than this: a cut so near a join of chapters is moved onto the join.
MIN_PART_S = 0.5


class Part(models.TextChoices):
    AFTER = "after", _("The part after the cut")
    BEFORE = "before", _("The part before the cut")


def start_split(*, recording: Recording, at_s: float, patient: Patient, part: Part, member: Member) -> Task:
    """Queues the split. `part` goes to `patient`'s session of the same day, and the other part stays."""
    _splittable_files(recording, at_s)
    if recording.session.patient.legal_hold:
        raise ValidationError(_("This patient is under a legal hold, so their recordings cannot be split."))
    arguments = {"at_s": at_s, "patient": str(patient.pk), "part": part}
    title = str(_("Splitting the recording"))
    return start_task(recording=recording, member=member, function=split, title=title, arguments=arguments)


def split(task: Task, folder: Path, progress: Callable[[float], None]) -> None:
    """Replaces the recording with two new ones, all at once or not at all."""
    old, at_s = task.recording, task.arguments["at_s"]
    files = _splittable_files(old, at_s)
    with ExitStack() as received:
        before, after = _cut(files, at_s, old.duration_s or 0, folder, progress, received)
        with completing_task(task):
            check_not_held(old.session.patient)
            old = Recording.objects.select_for_update().get(pk=old.pk)
            taker = Patient.objects.filter(pk=task.arguments["patient"]).first()
            if not taker or list(old.files.all()) != files:
                raise ValidationError(_("The recording or the patient changed during the split. Try again."))
            theirs = visit_of(patient=taker, member=task.member, date=old.session.date)
            sessions = (old.session, theirs) if task.arguments["part"] == Part.AFTER else (theirs, old.session)
            cut_s = after[0].offset_s or 0
            parts = [
                _add_part(old, sessions[0], before, start_s=0, end_s=cut_s),
                _add_part(old, sessions[1], after, start_s=cut_s, end_s=math.inf),
            ]
            Task.objects.filter(pk=task.pk).update(recording=parts[sessions.index(old.session)])
            old.files.filter(original__in=[file.original.name for file in before + after]).update(original="")
            storage.delete_with_files(old)


def _splittable_files(recording: Recording, at_s: float) -> list[VideoFile]:
    files = list(recording.files.all())
    if not all(file.original for file in files):
        raise ValidationError(_("The original video has been removed, so it cannot be split."))
    if not recording.duration_s or any(file.offset_s is None for file in files):
        raise ValidationError(_("A recording can be split once it plays."))
    if not MIN_PART_S <= at_s <= recording.duration_s - MIN_PART_S:
        raise ValidationError({"at_s": _("The time to split at must lie inside the video.")})
    return files


def _cut(
    files: Sequence[VideoFile],
    at_s: float,
    duration_s: float,
    folder: Path,
    progress: Callable[[float], None],
    received: ExitStack,
) -> tuple[list[VideoFile], list[VideoFile]]:
    """The files on either side, with offsets on the old timeline. Only the chapter under the cut is written anew."""
    starts_s = [*(file.offset_s or 0 for file in files), duration_s]
    place = next(place for place, start_s in enumerate(starts_s) if start_s > at_s - MIN_PART_S)
    if starts_s[place] < at_s + MIN_PART_S:
        return list(files[:place]), list(files[place:])

    chapter, start_s, length_s = files[place - 1], starts_s[place - 1], starts_s[place] - starts_s[place - 1]
    paths = folder / "first.mp4", folder / "second.mp4"
    with storage.on_disk(chapter.original) as path:
        cut_s = split_file(path, at_s - start_s, *paths, progress=lambda done_s: progress(done_s / length_s))
    first, second = (received.enter_context(receive(path, name=chapter.name)) for path in paths)
    for half, offset_s in ((first, start_s), (second, start_s + cut_s)):
        # With the camera's fingerprint, the card is still known when it is dropped again.
        half.position, half.offset_s, half.fingerprint = chapter.position, offset_s, chapter.fingerprint
    return [*files[: place - 1], first], [second, *files[place:]]


def _add_part(old: Recording, session: Session, files: list[VideoFile], *, start_s: float, end_s: float) -> Recording:
    stays = session == old.session
    skipped = files[0].position if start_s else 0
    new = session.recordings.create(
        orientation=old.orientation,
        exercise_name=old.exercise_name if stays else "",
        lost_chapter=max(0, old.lost_chapter - skipped) if start_s else 0,
    )
    Recording.objects.filter(pk=new.pk).update(created_at=old.created_at + timedelta(microseconds=bool(start_s)))
    for file in map(copy, files):
        file.pk, file.recording, file._state.adding = uuid4(), new, True
        file.position, file.offset_s = file.position - skipped, (file.offset_s or 0) - start_s
        if not stays:  # The name that it came under may be the other patient's.
            file.name = f"part-{file.position + 1}.mp4"
        file.save()
    carry_corrections(old, new, start_s=start_s, end_s=end_s)
    start_job(new)
    reopen(session)
    return new
