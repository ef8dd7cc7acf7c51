"""What a long recording costs after its pieces are read: joining, tracking, counting and saving.

One clip's observations are put end to end, so no long video is needed. Each length runs in a process of its own.
"""

import resource
import time
from argparse import ArgumentParser
from pathlib import Path
from tempfile import TemporaryDirectory, TemporaryFile

from benchmarks.speed import RATE, apart, make_video, two_handed_clips
from detection.observations import Observations
from detection.pipeline import interpret, observe
from detection.video import Piece

CLIP_S = 10


def finish(stored: Path, minutes: float) -> str:
    def loaded() -> Observations:
        with stored.open("rb") as file:
            return Observations.load(file)

    start_s, start_mb = time.process_time(), peak_mb()
    analysis = interpret(Observations.join(loaded() for _ in range(round(minutes * 60 / loaded().duration_s))))
    with TemporaryFile() as file:
        analysis.save(file)
    cpu_ms = 1000 * (time.process_time() - start_s) / len(analysis.frames)
    return f"| {minutes:g} | {len(analysis.repetitions)} | {cpu_ms:.2f} | {peak_mb() - start_mb:.0f} |"


def peak_mb() -> float:
    return resource.getrusage(resource.RUSAGE_SELF).ru_maxrss / 1024


def observe_clip(video: Path | None, stored: Path) -> None:
    if not video:
        make_video(two_handed_clips(), CLIP_S * RATE, video := stored.with_name("clip.mp4"))
    with stored.open("wb") as file:
        observe(Piece(video), playback=stored.with_name("playback.mp4")).save(file)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("minutes", type=float, nargs="*", default=[2.5, 25, 240])
    parser.add_argument("--video", type=Path, help="the clip; by default, one is made")
    options = parser.parse_args()
    with TemporaryDirectory() as folder:
        apart(observe_clip, options.video, stored := Path(folder, "seen.npz"))
        print("| Minutes | Repetitions | CPU ms a frame | MB added at the peak |\n|" + " --- |" * 4)
        for minutes in options.minutes:
            print(apart(finish, stored, minutes), flush=True)


if __name__ == "__main__":
    main()
