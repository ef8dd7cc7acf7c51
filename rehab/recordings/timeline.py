"""Marks: times that stay on their frame when a missing chapter arrives and the recording grows."""

from bisect import bisect_right

from rehab.recordings.models import Recording

type Mark = tuple[str, float]  # A file's id, and seconds into that file.

DECIMALS = 6  # Microseconds: exact for any frame's timestamp, and free of the noise of adding floats.


class Timeline:
    """Converts between marks and seconds of a recording's playback copy."""

    def __init__(self, recording: Recording) -> None:
        self._offsets_s = {str(file.pk): file.offset_s for file in recording.files.all() if file.offset_s is not None}

    def mark(self, time_s: float) -> Mark:
        offsets = list(self._offsets_s.items())
        file, offset_s = offsets[max(0, bisect_right(offsets, time_s, key=lambda item: item[1]) - 1)]
        return file, round(time_s - offset_s, DECIMALS)

    def time_s(self, mark: Mark) -> float:
        file, into_file_s = mark
        return round(self._offsets_s[file] + into_file_s, DECIMALS)
