"""The largest recording that is accepted."""

from detection.video.errors import UnfitError

MAX_BYTES = 32 * 10**9
MAX_DURATION_S = 4 * 3600
MAX_SIDE_PX = 8192

TOO_LARGE = f"The file is larger than the limit of {MAX_BYTES // 10**9} GB."


def check_size(size_bytes: int) -> None:
    if size_bytes == 0:
        raise UnfitError("The file is empty. Copy it from the camera again.")
    if size_bytes > MAX_BYTES:
        raise UnfitError(TOO_LARGE)


def check_duration(duration_s: float) -> None:
    if duration_s > MAX_DURATION_S:
        raise UnfitError(f"The video is longer than the limit of {MAX_DURATION_S // 3600} hours.")


def check_resolution(width_px: int, height_px: int) -> None:
    if max(width_px, height_px) > MAX_SIDE_PX:
        raise UnfitError(f"The picture is {width_px} × {height_px} pixels, and the limit is 8K ({MAX_SIDE_PX} a side).")
