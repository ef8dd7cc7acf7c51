"""Decoding and encoding run beside the caller. FFmpeg and OpenCV release the interpreter lock."""

from collections import deque
from collections.abc import Callable, Generator
from concurrent.futures import Future, ThreadPoolExecutor
from contextlib import closing
from typing import Generic, TypeVar

T = TypeVar("T")

DEPTH = 8  # frames in waiting, 6 MB at playback size: enough to even out a slow key frame


class Lane(Generic[T]):
    """Runs calls in order on one thread. `take` gives the oldest one's result, or raises its error."""

    def __init__(self, name: str) -> None:
        self._thread = ThreadPoolExecutor(1, name)
        self._waiting: deque[Future[T]] = deque()

    def __len__(self) -> int:
        return len(self._waiting)

    def add(self, call: Callable[[], T]) -> None:
        self._waiting.append(self._thread.submit(call))

    def take(self) -> T:
        return self._waiting.popleft().result()

    def close(self) -> None:
        """Drops the calls that have not begun, and waits for the one that has."""
        self._thread.shutdown(cancel_futures=True)


def read_ahead(items: Generator[T, None, None]) -> Generator[T, None, None]:
    with closing(items), closing(Lane[T | None]("video-reader")) as lane:
        while True:
            while len(lane) < DEPTH:
                lane.add(lambda: next(items, None))
            if (item := lane.take()) is None:
                return
            yield item
