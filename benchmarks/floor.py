"""The least that any analysis costs: decoding, and writing the playback copy."""

import sys
from pathlib import Path

from detection.video import Piece, write_playback

if __name__ == "__main__":
    write_playback(Piece(Path(sys.argv[1])), Path(sys.argv[2]))
