"""A recording's run as the clinician has corrected it: what is drawn, and what leaves the app."""

from dataclasses import replace
from functools import lru_cache

from detection.results import Analysis
from detection.video.index import frames_only
from rehab.analysis import runs
from rehab.recordings.models import Recording
from rehab.recordings.storage import on_disk
from rehab.recordings.timeline import Timeline
from rehab.review.content import Content
from rehab.review.draft import read_ranges
from rehab.review.models import Revision
from rehab.review.ranges import Range, Stretch, exclusions, relabelled, touches, without_excluded_hands


def ranges_of(recording: Recording) -> list[Range]:
    return read_ranges(recording.changes.last(), Timeline(recording))


def excluded_ranges(recording: Recording) -> list[Stretch]:
    return exclusions(ranges_of(recording))


def corrected_hands(recording: Recording) -> Analysis:
    """Its frames, and its hands with sides and owners set right. It is quick, and still holds what is excluded."""
    run = runs.current_run(recording)
    return relabelled(runs.load(run), ranges_of(recording)) if run else _frames_of(recording, str(recording.playback))


@lru_cache(maxsize=4)
def _frames_of(recording: Recording, _playback_name: str) -> Analysis:
    with on_disk(recording.playback) as path:
        return frames_only(path)


def current_contents(recording: Recording) -> list[Content]:
    """Its exercises in order of time, without those exercises and repetitions that are excluded."""
    timeline, excluded = Timeline(recording), excluded_ranges(recording)
    revisions = Revision.objects.filter(exercise__recording=recording, current=True, deleted=False, excluded=False)
    contents = sorted((Content.read(each, timeline) for each in revisions), key=lambda content: content.start_s)
    return [
        content.holding(each for each in content.repetitions if not touches(each, excluded)) for content in contents
    ]


def corrected_analysis(recording: Recording) -> Analysis | None:
    """None if it has not been analysed."""
    return as_corrected(recording) if runs.current_run(recording) else None


def as_corrected(recording: Recording) -> Analysis:
    """With the clinician's sides, owners, exercises and repetitions, and no hand in an excluded range."""
    contents = current_contents(recording)
    return replace(
        without_excluded_hands(corrected_hands(recording), excluded_ranges(recording)),
        exercises=tuple(content.span for content in contents),
        repetitions=tuple(each for content in contents for each in content.repetitions),
    )
