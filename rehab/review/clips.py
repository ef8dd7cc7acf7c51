"""The annotated MP4 of a stretch of a recording, as corrected, with faces blurred and nothing that is excluded."""

from collections.abc import Callable
from pathlib import Path

from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from detection.overlay import write_annotated
from rehab.analysis.models import Task
from rehab.analysis.tasks import start_task
from rehab.clinics.models import Member
from rehab.recordings.models import Recording
from rehab.recordings.storage import on_disk
from rehab.review.corrected import as_corrected, corrected_hands, excluded_ranges

# Longer than any repetition, and short enough to make while a request waits.
LONGEST_AT_ONCE_S = 60


def bounds_s(recording: Recording, start_s: float, end_s: float | None) -> tuple[float, float]:
    """From the start of the frame that is on show at `start_s`, and no further than the video goes."""
    if recording.duration_s is None:
        raise ValidationError(_("This recording has no playback copy yet."))
    end_s = recording.duration_s if end_s is None else min(end_s, recording.duration_s)
    if not 0 <= start_s < end_s:
        raise ValidationError(_("The start must come before the end, and lie within the video."))
    times_s = corrected_hands(recording).frames.time_s
    return float(times_s[max(0, int(times_s.searchsorted(start_s, "right")) - 1)]), end_s


def file_name(start_s: float, end_s: float) -> str:
    return f"annotated-{start_s:.0f}s-{end_s:.0f}s.mp4"


def write_clip(
    recording: Recording, out: Path, start_s: float, end_s: float, progress: Callable[[float], None] = lambda _: None
) -> None:
    """`progress` is told the share that is done."""
    with on_disk(recording.playback) as playback:
        write_annotated(
            playback,
            as_corrected(recording),
            out,
            start_s=start_s,
            end_s=end_s,
            excluded=excluded_ranges(recording),
            blur=True,
            progress=lambda done_s: progress(done_s / (end_s - start_s)),
        )


def start_clip(recording: Recording, *, member: Member, start_s: float = 0, end_s: float | None = None) -> Task:
    """Has the worker make one of any length."""
    start_s, end_s = bounds_s(recording, start_s, end_s)
    return start_task(
        recording=recording,
        member=member,
        function=make_clip,
        title=_("Annotated video"),
        arguments={"start_s": start_s, "end_s": end_s},
        download_name=file_name(start_s, end_s),
    )


def make_clip(task: Task, folder: Path, progress: Callable[[float], None]) -> Path:
    write_clip(task.recording, folder / "annotated.mp4", **task.arguments, progress=progress)
    return folder / "annotated.mp4"
