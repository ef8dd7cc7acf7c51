"""The only place where FFmpeg is handed a file."""

import errno
import re
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

import av
from av.container import InputContainer, OutputContainer

from detection.video.clock import TICKS_PER_S
from detection.video.errors import UnfitError, VideoError
from detection.video.limits import check_size

VIDEO_FORMATS = "mov,matroska,avi,mpegts"
PICTURE = re.compile(rb"\xff\xd8\xff|\x89PNG|RIFF....WEBP|BM....\0\0\0\0|II\*\0|MM\0\*", re.DOTALL)
STILL_PICTURE = "The file is a still picture, not a video."
SOUND_ONLY = "The file holds only sound, and no video."

# Why a file did not open, told by its first bytes.
CAUSES = {
    PICTURE.pattern: STILL_PICTURE,
    rb"ID3|fLaC|RIFF....WAVE|OggS.{24}(?:OpusHead|\x01vorbis)|\xff[\xf1-\xfb]": SOUND_ONLY,
    rb"(?:\xef\xbb\xbf)?\s*(?:#EXTM3U|ffconcat|file\s|\[playlist\]|v=0|.*<MPD)": (
        "The file is a playlist that points to other files, not a video. Choose the video itself."
    ),
}
VIDEO = re.compile(rb"....(?:ftyp|mdat|moov|wide|free|skip)|\x1a\x45\xdf\xa3|RIFF....AVI ", re.DOTALL)
NO_INDEX = (
    "The file is cut short or damaged: its index is missing, so none of it could be read. "
    "Copy it from the camera again."
)
NOT_A_VIDEO = "The file is not a video of a kind that can be read (MP4, MOV, MKV, WebM, AVI or MTS)."


def first_bytes(path: Path) -> bytes:
    try:
        with path.open("rb") as file:
            return file.read(512)
    except OSError as error:
        raise VideoError(f"The file cannot be opened: {error.strerror}.") from None


def open_input(path: Path, formats: str = VIDEO_FORMATS) -> InputContainer:
    """FFmpeg gets a descriptor and no name: it judges by content alone, and can open nothing else."""
    head = first_bytes(path)
    check_size(path.stat().st_size)
    with path.open("rb") as file:
        options = {"fd": str(file.fileno()), "protocol_whitelist": "fd", "format_whitelist": formats}
        try:
            return av.open("fd:", "r", container_options=options)
        except av.FFmpegError as error:
            if VIDEO.match(head):
                raise VideoError(NO_INDEX) from error
            causes = (cause for start, cause in CAUSES.items() if re.match(start, head, re.DOTALL))
            raise UnfitError(next(causes, NOT_A_VIDEO)) from error


@contextmanager
def create_mp4(path: Path, *, faststart: bool = True) -> Iterator[OutputContainer]:
    """The file appears under its name only when it is whole."""
    unfinished = path.with_name(f"{path.name}.unfinished")
    options = {
        "protocol_whitelist": "file",
        "fflags": "+bitexact",  # leaves out the muxer's name and version
        "movie_timescale": str(TICKS_PER_S),  # the default rounds the length to a millisecond
        "movflags": "+faststart" if faststart else "0",
    }
    try:
        container = av.open(f"file:{unfinished}", "w", format="mp4", container_options=options)
        try:
            yield container
        except BaseException:
            with suppress(av.FFmpegError):
                container.close()
            raise
        container.close()
        unfinished.replace(path)
    except OSError as error:
        if error.errno in (errno.ENOSPC, errno.EDQUOT):
            raise VideoError("The disk is full, so the video could not be saved. Free space and try again.") from error
        raise
    finally:
        unfinished.unlink(missing_ok=True)
