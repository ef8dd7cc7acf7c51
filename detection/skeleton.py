"""How a hand is drawn, wherever it is drawn."""

from detection.results import Owner, Side

# Pairs of landmarks in MediaPipe's order: 0 is the wrist, then four a digit from the thumb to the little finger.
BONES = (
    *((0, 1), (1, 2), (2, 3), (3, 4)),
    *((0, 5), (5, 6), (6, 7), (7, 8)),
    *((5, 9), (9, 10), (10, 11), (11, 12)),
    *((9, 13), (13, 14), (14, 15), (15, 16)),
    *((13, 17), (0, 17), (17, 18), (18, 19), (19, 20)),
)

# Blue and orange from Okabe and Ito's palette, which colour-blind people can tell apart.
SIDE_COLOURS = {Side.LEFT: "#0072B2", Side.RIGHT: "#E69F00", Side.UNKNOWN: "#8C8C8C"}


def hand_colour(side: Side, owner: Owner) -> str:
    """Someone else's hand is grey, whatever its side."""
    return SIDE_COLOURS[side if owner == Owner.WEARER else Side.UNKNOWN]
