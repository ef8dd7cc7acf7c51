"""Still pictures."""

from pathlib import Path

import av
import numpy as np

from detection.results import Pixels
from detection.video.errors import VideoError
from detection.video.files import PICTURE, first_bytes, open_input
from detection.video.orientation import Turn

FORMATS = "jpeg_pipe,mjpeg,png_pipe,apng,webp_pipe,bmp_pipe,tiff_pipe"
MAX_MEGAPIXELS = 70  # above a phone's largest usual photo, and 8K square


def is_picture(path: Path) -> bool:
    """JPEG, PNG, WebP, BMP or TIFF, by content."""
    return PICTURE.match(first_bytes(path)) is not None


def read_picture(path: Path) -> Pixels:
    """An upright (height, width, 3) RGB array."""
    if not is_picture(path):
        raise VideoError("The file is not a picture of a kind that can be read (JPEG, PNG, WebP, BMP or TIFF).")
    with open_input(path, FORMATS) as container:
        stream = container.streams.video[0]
        if stream.codec_context.width * stream.codec_context.height > MAX_MEGAPIXELS * 10**6:
            raise VideoError(f"The picture is larger than the limit of {MAX_MEGAPIXELS} megapixels.")
        if stream.codec_context.name == "mjpeg":  # which would otherwise fill in what is missing
            stream.codec_context.options = {"err_detect": "explode"}
        try:
            picture = next(container.decode(stream))
        except (av.FFmpegError, StopIteration) as error:
            raise VideoError("The picture is cut short or damaged.") from error
    return np.ascontiguousarray(Turn.flagged_in(picture).apply(picture.to_ndarray(format="rgb24")), np.uint8)
