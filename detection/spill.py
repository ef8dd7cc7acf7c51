"""Keeps long columns in files with no name, so that memory does not grow with the recording. Poses take 90 MB an hour.

A spilled column is a read-only array like any other. What is read of it stays in memory only until the next `release`.
"""

import mmap
from collections import defaultdict
from collections.abc import Iterator, Mapping
from tempfile import SpooledTemporaryFile
from typing import IO, Any
from weakref import WeakSet
from zipfile import ZipFile

import numpy as np
from numpy.lib import format as npy
from numpy.typing import NDArray

MAX_BYTES = 2**21  # of a column that stays in memory: the poses of two minutes
BLOCK_ROWS = 4096

type Column = NDArray[Any]

_maps: WeakSet[mmap.mmap] = WeakSet()


class Spool:
    """Gathers named columns, a block of rows at a time."""

    def __init__(self) -> None:
        self._files: dict[str, IO[bytes]] = defaultdict(lambda: SpooledTemporaryFile(MAX_BYTES))  # noqa: SIM115
        self._first: Mapping[str, Column] = {}
        self._rows = 0

    def add(self, columns: Mapping[str, Column]) -> None:
        """The first rows settle each column's type."""
        self._first = self._first if self._rows else columns
        for name, column in columns.items():
            self._files[name].write(column.astype(self._first[name].dtype, copy=False).tobytes())
        self._rows += len(column)

    def columns(self) -> dict[str, Column]:
        """Ends the gathering."""
        return {name: self._column(self._files[name], first) for name, first in self._first.items()}

    def _column(self, file: IO[bytes], like: Column) -> Column:
        shape = self._rows, *like.shape[1:]
        with file:
            if file.tell() <= MAX_BYTES:
                file.seek(0)
                return np.frombuffer(file.read(), like.dtype).reshape(shape)
            column = np.memmap(file, like.dtype, "r", shape=shape)
        _maps.add(column.base)  # type: ignore[arg-type]
        return column

    def __del__(self) -> None:
        """A job that is cancelled never asks for its columns."""
        for file in self._files.values():
            file.close()


def release() -> None:
    for mapped in list(_maps):
        mapped.madvise(mmap.MADV_DONTNEED)


def blocks(rows: int) -> Iterator[slice]:
    """At least one, so that no rows still give an empty answer."""
    for start in range(0, max(rows, 1), BLOCK_ROWS):
        yield slice(start, start + BLOCK_ROWS)
        release()


def take(columns: Mapping[str, Column], rows: Column | slice) -> dict[str, Column]:
    """These rows of each column. Many rows of a spilled one are spilled again."""
    if spilled := any(isinstance(column, np.memmap) for column in columns.values()):
        release()
    if not spilled or isinstance(rows, slice) or len(rows) <= BLOCK_ROWS:
        return {name: column[rows] for name, column in columns.items()}
    rows, spool = np.flatnonzero(rows) if rows.dtype == bool else rows, Spool()
    for block in blocks(len(rows)):
        spool.add({name: column[rows[block]] for name, column in columns.items()})
    return spool.columns()


def save(file: IO[bytes], arrays: Mapping[str, Column]) -> None:
    """Writes what `np.savez` does, which would bring each whole array into memory."""
    with ZipFile(file, "w") as archive:
        for name, array in arrays.items():
            with archive.open(f"{name}.npy", "w", force_zip64=True) as member:
                header = {"descr": npy.dtype_to_descr(array.dtype), "fortran_order": False, "shape": array.shape}
                npy.write_array_header_1_0(member, header)
                rows = np.atleast_1d(array)
                member.writelines(rows[block].tobytes() for block in blocks(len(rows)))
