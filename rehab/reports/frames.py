"""Boxes and landmarks frame by frame, as Parquet."""

import io

import numpy as np
import pyarrow as pa
import pyarrow.parquet as pq

from detection.results import Analysis, Floats

CONTENT_TYPE = "application/vnd.apache.parquet"


def write_parquet(analysis: Analysis) -> bytes:
    """A row a hand a frame, beginning with the columns of `hands.csv`. What is not known is null."""
    hands = analysis.hands
    columns = {
        "frame": hands.frame,
        "time_s": analysis.frames.time_s[hands.frame],
        "track": hands.track,
        "side": hands.side,
        "owner": hands.owner,
        "score": hands.score,
        **dict(zip(("x1", "y1", "x2", "y2"), hands.box.T, strict=True)),
        "filled": hands.filled,
        **_coordinates(hands.landmarks, "landmark_{}_{}_px"),
        **_coordinates(hands.world_landmarks, "world_{}_{}_m"),
    }
    facts = {"model": analysis.model, "width_px": str(analysis.width_px), "height_px": str(analysis.height_px)}
    table = pa.table({name: pa.array(column, from_pandas=True) for name, column in columns.items()}, metadata=facts)
    file = io.BytesIO()
    pq.write_table(table, file, compression="zstd")
    return file.getvalue()


def _coordinates(points: Floats, name: str) -> dict[str, Floats]:
    """A column a coordinate, from (N, 21, 2 or 3)."""
    indices = np.ndindex(points.shape[1:])
    return {name.format(point, "xyz"[axis]): points[:, point, axis].astype(np.float32) for point, axis in indices}
