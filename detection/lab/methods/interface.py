"""What every method is, seen from outside. A found hand is a `Label`, in pixels of the picture that was given."""

from collections.abc import Callable, Iterable, Sequence
from dataclasses import dataclass

from detection.lab.examples import Label
from detection.results import Pixels
from detection.video import Frame

SURE_SCORE = 0.3  # A detector gives weak boxes too, for its precision-recall curve. A tracker starts from these alone.

type Detector = Callable[[Pixels], list[Label]]  # One RGB picture.
type Tracker = Callable[[Iterable[Frame]], Iterable[list[Label]]]  # The frames of one video, and a list for each.


@dataclass(frozen=True)
class Method:
    detect: Detector | None  # None if it only follows the hands that our detector finds.
    follow: Tracker | None = None  # None if it remembers nothing from frame to frame.

    def track(self, frames: Iterable[Frame]) -> Iterable[list[Label]]:
        if self.follow:
            return self.follow(frames)
        assert self.detect
        return (sure(self.detect(frame.rgb())) for frame in frames)


def sure(hands: Sequence[Label]) -> list[Label]:
    return [hand for hand in hands if hand.score >= SURE_SCORE]
