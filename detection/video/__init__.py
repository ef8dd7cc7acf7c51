"""Video files as cameras write them in; upright frames on true timestamps, and a copy that browsers play, out."""

from detection.video.errors import VideoError
from detection.video.frame import Frame
from detection.video.limits import MAX_BYTES, MAX_DURATION_S, MAX_SIDE_PX
from detection.video.orientation import Orientation
from detection.video.pictures import is_picture, read_picture
from detection.video.pieces import Piece, cut_into_pieces
from detection.video.playback import Writer, join_playback, write_playback
from detection.video.reader import Reader
from detection.video.screening import check_beginning, screen
from detection.video.source import VideoInfo, probe
from detection.video.splitting import split_file

__all__ = [
    "MAX_BYTES",
    "MAX_DURATION_S",
    "MAX_SIDE_PX",
    "Frame",
    "Orientation",
    "Piece",
    "Reader",
    "VideoError",
    "VideoInfo",
    "Writer",
    "check_beginning",
    "cut_into_pieces",
    "is_picture",
    "join_playback",
    "probe",
    "read_picture",
    "screen",
    "split_file",
    "write_playback",
]
