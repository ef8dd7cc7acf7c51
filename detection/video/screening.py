"""A first look at a new file, from a process of its own, so that one that crashes or hangs the decoder fails alone."""

import pickle
import subprocess
import sys
from pathlib import Path

from detection.video.errors import UnfitError, VideoError
from detection.video.source import VideoInfo, probe

PATIENCE_S = 60  # An 8K picture takes about a second, and the machine may be busy.
LOOK = "import sys; sys.path.insert(0, sys.argv[1]); from detection.video.screening import answer; answer(sys.argv[2])"


def screen(path: Path) -> VideoInfo:
    """As `probe`."""
    command = [sys.executable, "-P", "-c", LOOK, str(Path(__file__).parents[2]), str(path)]
    try:
        look = subprocess.run(command, stdout=subprocess.PIPE, timeout=PATIENCE_S, check=True, start_new_session=True)
    except subprocess.SubprocessError as error:
        raise UnfitError("The file is damaged in a way that stops the video reader.") from error
    found: VideoInfo | Exception = pickle.loads(look.stdout)
    if isinstance(found, Exception):
        raise found
    return found


def check_beginning(path: Path) -> None:
    """Refuses a file of which only the first megabytes are here, if those are enough to tell."""
    try:
        screen(path)
    except VideoError as error:
        if isinstance(error, UnfitError):
            raise


def answer(path: str) -> None:
    try:
        sys.stdout.buffer.write(pickle.dumps(probe(Path(path))))
    except (VideoError, OSError) as error:
        sys.stdout.buffer.write(pickle.dumps(error))
