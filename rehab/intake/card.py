"""What is on a camera's card, worked out from a few facts about each file, before any of it is sent."""

import datetime
from dataclasses import dataclass
from pathlib import PurePosixPath
from typing import Annotated
from uuid import UUID

import pydantic
from django.core.exceptions import ValidationError
from django.utils.translation import gettext as _

from detection.video import VideoError, limits
from rehab.clinics.models import Clinic
from rehab.recordings.chapters import into_takes, missing_chapters, position_of
from rehab.recordings.clocks import plausible_day, wall_time
from rehab.recordings.filing import lacking
from rehab.recordings.models import Recording, Session, Upload, VideoFile
from rehab.recordings.uploads import offset_of, unfinished

MAX_FILES = 2000

# Thumbnails, previews, photos and indexes that cameras put beside their videos. Any other ending is tried as video.
COMPANIONS = {
    *(".thm", ".lrv", ".lrf", ".wav", ".srt", ".aae", ".xml", ".txt", ".log", ".url", ".ini", ".db", ".bk", ".sav"),
    *(".jpg", ".jpeg", ".png", ".heic", ".gpr", ".dng", ".cpi", ".mpl", ".bdm", ".tdt", ".tid", ".bin", ".dat"),
}


class CardFile(pydantic.BaseModel):
    """What the sender can tell of a file without sending it."""

    name: Annotated[str, pydantic.Field(min_length=1, max_length=255)]
    size_bytes: Annotated[int, pydantic.Field(ge=0, lt=2**63)]
    fingerprint: Annotated[
        str,
        pydantic.Field(
            pattern="^[0-9a-f]{64}$",
            description="SHA-256 of the first 256 KiB, then the last 256 KiB, then the size in decimal digits.",
        ),
    ]
    recorded_at: pydantic.AwareDatetime | None = None
    duration_s: Annotated[float, pydantic.Field(ge=0, le=10**9)] | None = None
    width_px: Annotated[int, pydantic.Field(ge=0, le=10**6)] = 0
    height_px: Annotated[int, pydantic.Field(ge=0, le=10**6)] = 0

    @pydantic.field_validator("recorded_at")
    @classmethod
    def _on_the_calendar(cls, moment: datetime.datetime | None) -> datetime.datetime | None:
        return moment if moment and 1900 < moment.year < 9000 else None


class Card(pydantic.BaseModel):
    files: Annotated[list[CardFile], pydantic.Field(max_length=MAX_FILES)]


@dataclass(frozen=True)
class Place:
    """Whose a recording is already."""

    patient: UUID
    patient_name: str
    record_number: str
    date: datetime.date | None
    session: UUID | None

    @property
    def label(self) -> str:
        return f"{self.patient_name} · {self.record_number}"


@dataclass(frozen=True)
class ListedRecording:
    files: list[CardFile]  # Its chapters, in order.
    to_send: list[CardFile]
    size_bytes: int  # Of those to send.
    duration_s: float | None
    camera_time: datetime.datetime | None
    date: datetime.date | None  # Proposed: as given before, or by the camera's clock if that can be believed.
    missing_chapters: list[int]
    refusal: str | None
    known: Place | None  # Where it has been filed, or the rest of it has.
    begun: Place | None  # Whose unfinished upload it is.
    received_bytes: int
    exercise_name: str


@dataclass(frozen=True)
class Listing:
    """The recordings in order of time, and the number of files that are not videos."""

    recordings: list[ListedRecording]
    passed_over: int


def read_card(content: str | bytes) -> Card:
    try:
        return Card.model_validate_json(content)
    except pydantic.ValidationError as error:
        fault = error.errors()[0]
        place = ".".join(map(str, fault["loc"]))
        raise ValidationError({"files": _("The list cannot be read: %s") % f"{place} {fault['msg']}"}) from error


def list_card(card: Card, *, clinic: Clinic) -> Listing:
    videos = [file for file in card.files if not _is_companion(file.name)]
    # A card may be dropped together with a copy of it. Empty files are all alike, and each is to be refused by name.
    distinct = {file.fingerprint if file.size_bytes else file.name: file for file in reversed(videos)}
    recordings = Recording.objects.filter(session__patient__clinic=clinic).select_related("session__patient")
    filed = VideoFile.objects.filter(recording__session__patient__clinic=clinic, fingerprint__in=distinct)
    known = {file.fingerprint: file.recording for file in filed.select_related("recording__session__patient")}
    partial = unfinished(Upload.objects.filter(patient__clinic=clinic, fingerprint__in=distinct))
    begun = {upload.fingerprint: upload for upload in partial.select_related("patient")}

    def listed(take: list[CardFile]) -> ListedRecording:
        to_send = [file for file in take if file.fingerprint not in known]
        home = next((known[file.fingerprint] for file in take if file.fingerprint in known), None)
        home = home or lacking(take, recordings)
        uploads = [begun[file.fingerprint] for file in to_send if file.fingerprint in begun]
        positions = [*map(position_of, take), *(file.position for file in (home.files.all() if home else ()))]
        lengths_s = [file.duration_s for file in take]
        return ListedRecording(
            files=take,
            to_send=to_send,
            size_bytes=sum(file.size_bytes for file in to_send),
            duration_s=None if None in lengths_s else sum(filter(None, lengths_s)),
            camera_time=wall_time(take[0]),
            date=(uploads and uploads[0].date) or (home.session.date if home else plausible_day(take[0])),
            missing_chapters=missing_chapters(positions),
            refusal=_refusal(take),
            known=_place(home.session) if home else None,
            begun=_place(uploads[0]) if uploads else None,
            received_bytes=sum(map(offset_of, uploads)),
            exercise_name=uploads[0].exercise_name if uploads else "",
        )

    found = map(listed, into_takes(distinct.values()))
    in_order = sorted(found, key=lambda each: (not each.camera_time, each.camera_time, each.files[0].name))
    return Listing(in_order, len(card.files) - len(videos))


def _is_companion(name: str) -> bool:
    return name.startswith(("._", ".DS_Store")) or PurePosixPath(name).suffix.lower() in COMPANIONS


def _refusal(take: list[CardFile]) -> str | None:
    try:
        for file in take:
            limits.check_size(file.size_bytes)
            limits.check_resolution(file.width_px, file.height_px)
        limits.check_duration(sum(file.duration_s or 0 for file in take))
    except VideoError as error:
        return str(error)
    return None


def _place(row: Session | Upload) -> Place:
    patient = row.patient
    return Place(
        patient.pk, patient.name, patient.record_number, row.date, row.pk if isinstance(row, Session) else None
    )
