"""What the clinician is told when a file cannot be used."""


class VideoError(Exception):
    """Its text is a sentence that names the cause. It holds no file name, which might be a patient's."""


class UnfitError(VideoError):
    """The file is past a limit or of another kind, so that no more of its bytes could help."""


def incomplete(cause: str, read_s: float, stated_s: float | None) -> VideoError:
    known = stated_s is not None and stated_s > read_s + 0.1
    whole = f" of its {spoken(stated_s)}" if stated_s and known else ""
    return VideoError(
        f"The file is {cause}: only the first {spoken(read_s)}{whole} could be read. Copy it from the camera again."
    )


def spoken(time_s: float) -> str:
    if time_s < 60:
        return f"{time_s:.1f} s"
    minutes, seconds = divmod(round(time_s), 60)
    return f"{minutes} min {seconds} s" if minutes < 60 else f"{minutes // 60} h {minutes % 60} min"
