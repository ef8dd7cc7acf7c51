"""Signs of a broken file in its bytes. Times alone cannot tell one from a variable rate or a longer sound track."""

from itertools import pairwise
from pathlib import Path

from av.container import InputContainer
from av.video.stream import VideoStream

from detection.video.files import first_bytes

MATROSKA_SEGMENT = b"\x18\x53\x80\x67"
CLOCK_SAMPLES = 32


def lacks_bytes(path: Path, stream: VideoStream) -> bool:
    """Whether the file is smaller than its own structure says."""
    size = path.stat().st_size
    match stream.container.format.name.split(",")[0]:
        case "mov":
            last = stream.index_entries[-1]
            return last.pos + last.size > size
        case "matroska":
            return _matroska_size(first_bytes(path)) > size
        case "avi":
            return _avi_size(path) > size
        case _:
            return size % 188 != 0 and size % 192 != 0  # a transport stream is whole packets of either size


def _matroska_size(head: bytes) -> int:
    """0 for a file written live, which states no size."""
    before, found, rest = head.partition(MATROSKA_SEGMENT)
    if not rest:
        return 0
    width = 9 - rest[0].bit_length()
    unknown = (1 << 7 * width) - 1
    size = int.from_bytes(rest[:width]) & unknown
    return 0 if size == unknown else len(before) + len(found) + width + size


def _avi_size(path: Path) -> int:
    """Above 1 GB, an AVI file is a row of RIFF chunks."""
    end = 0
    with path.open("rb") as file:
        while (header := file.read(8)).startswith(b"RIFF") and header[4:] != b"\xff\xff\xff\xff":
            end = file.seek(end + 8 + int.from_bytes(header[4:], "little"))
    return end


def clock_restarts(container: InputContainer, stream: VideoStream) -> bool:
    """Whether a transport stream is several recordings glued together. Seeking by time would mix them up."""
    stamps = []
    for sample in range(CLOCK_SAMPLES):
        container.seek((container.size or 0) * sample // CLOCK_SAMPLES, unsupported_byte_offset=True)
        stamps.append(next((packet.dts for packet in container.demux(stream) if packet.dts is not None), None))
    return any(later < earlier for earlier, later in pairwise(stamp for stamp in stamps if stamp is not None))
