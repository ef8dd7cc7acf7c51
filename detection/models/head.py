"""The shape of the detector's input and output, which training and inference agree on."""

INPUT_AREA_PX = 384 * 224  # The detector sees each picture at about this area, whatever its shape.
STRIDES = (8, 16, 32)
BINS = 8  # Each box edge is a distribution over this many strides: up to 448 px across at the coarsest level.
TRAITS = ("right", "wearer", "holding")  # What the head says of a hand, beside that it is one.

# A cell's channels: the bins of the left, top, right and bottom edge, then the logits of a hand and of its traits.
HAND = 4 * BINS
CHANNELS = HAND + 1 + len(TRAITS)
