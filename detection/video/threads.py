"""Decoding and encoding run beside the caller. FFmpeg and OpenCV release the interpreter lock."""

from collections import deque
from collections.abc import Callable, Generator, Iterator
from concurrent.futures import Future, ThreadPoolExecutor

DEPTH = 32  # frames in waiting, 25 MB at playback size: enough to keep decoding while the networks are compiled


class Lane[T]:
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


class ReadAhead[T]:
    """Begins at once, so that it works while the caller is still getting ready."""

    def __init__(self, items: Generator[T]) -> None:
        self._items, self._lane = items, Lane[T | None]("video-reader")
        for _ in range(DEPTH):
            self._ask()

    def __iter__(self) -> Iterator[T]:
        while (item := self._lane.take()) is not None:
            self._ask()
            yield item

    def close(self) -> None:
        self._lane.close()
        self._items.close()

    def _ask(self) -> None:
        self._lane.add(lambda: next(self._items, None))
