"""What a camera's clock says of the day of a visit."""

import datetime

from django.utils import timezone

from rehab.patients.dates import latest_day
from rehab.recordings.chapters import CameraFile, chapter_of

# A camera that has lost its time starts again on 1 January of the year it was made.
BELIEVED_FOR = datetime.timedelta(days=365)


def wall_time(file: CameraFile) -> datetime.datetime | None:
    """The time in the room. A GoPro writes it as if it were UTC, and an iPhone writes it with its zone."""
    if not file.recorded_at:
        return None
    as_written = chapter_of(file.name).series or file.recorded_at.utcoffset()
    zone = timezone.get_current_timezone()
    return file.recorded_at.replace(tzinfo=zone) if as_written else file.recorded_at.astimezone(zone)


def plausible_day(file: CameraFile) -> datetime.date | None:
    if not (time := wall_time(file)) or (time.month, time.day) == (1, 1):
        return None
    return time.date() if latest_day() - BELIEVED_FOR <= time.date() <= latest_day() else None
