"""The times of a playback copy's frames, read from its index with no decoding."""

from dataclasses import fields
from pathlib import Path

import numpy as np

from detection.results import Analysis, Frames, Hands
from detection.video.clock import TICKS_PER_S
from detection.video.files import open_input


def frames_only(playback: Path) -> Analysis:
    """An analysis that has found nothing, by which a video can still be stepped through and drawn on."""
    with open_input(playback) as container:
        stream = container.streams.video[0]
        # The copy has no B-frames, so the order of decoding is the order of showing.
        times_s = np.array([entry.timestamp for entry in stream.index_entries]) / TICKS_PER_S
        size_px = stream.codec_context.width, stream.codec_context.height
        duration_s = (stream.duration or 0) / TICKS_PER_S
    frames = Frames(times_s, np.full((len(times_s), 2, 3), np.nan))
    no_hands = Hands(**{column.name: np.zeros(0, int) for column in fields(Hands)})
    return Analysis(*size_px, duration_s, "", frames, no_hands, (), ())
