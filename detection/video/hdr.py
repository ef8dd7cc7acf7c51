"""HDR and wide-gamut pictures in ordinary BT.709 colours.

FFmpeg's own tone mapping spends over 5 s on a table before the first frame. This takes a curve and a matrix.
"""

from functools import cache

import cv2
import numpy as np
from av.video.reformatter import ColorTrc

from detection.results import Floats, Pixels

HDR_CURVES = (ColorTrc.SMPTE2084, ColorTrc.ARIB_STD_B67)
WHITE_NITS = 203  # a white surface in HDR video (ITU-R BT.2408)
KNEE = 0.25  # light up to this share of white is kept as it is; phones expose brightly, so the rest needs room
DISPLAY_GAMMA = 2.4
BT2020_TO_BT709 = np.array([[1.6605, -0.5876, -0.0728], [-0.1246, 1.1329, -0.0083], [-0.0182, -0.1006, 1.1187]])


def to_bt709(rgb: Pixels, curve: int) -> Pixels:
    """The matrix works on coded values: exact for greys, and close for all but the most vivid colours."""
    toned = cv2.LUT(rgb, _tone_table(curve)) if curve in HDR_CURVES else rgb
    return np.asarray(cv2.transform(toned, BT2020_TO_BT709), np.uint8)


@cache
def _tone_table(curve: int) -> Pixels:
    signal = np.linspace(0, 1, 256)
    light = (_pq_nits(signal) if curve == ColorTrc.SMPTE2084 else _hlg_nits(signal)) / WHITE_NITS
    excess = np.maximum(light - KNEE, 0)
    shown = np.minimum(light, KNEE) + excess / (1 + excess / (1 - KNEE))
    return np.asarray(np.round(255 * shown ** (1 / DISPLAY_GAMMA)), np.uint8)


def _pq_nits(signal: Floats) -> Floats:
    """ITU-R BT.2100's perceptual quantiser."""
    power = signal ** (1 / 78.84375)
    return 10_000 * (np.maximum(power - 0.8359375, 0) / (18.8515625 - 18.6875 * power)) ** (1 / 0.1593017578125)


def _hlg_nits(signal: Floats) -> Floats:
    """ITU-R BT.2100's hybrid log-gamma, on its reference display of 1,000 nits."""
    scene = np.where(signal <= 0.5, signal**2 / 3, (np.exp((signal - 0.55991073) / 0.17883277) + 0.28466892) / 12)
    return 1000 * scene**1.2
