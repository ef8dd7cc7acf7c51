"""One real lift of a tumbler, joined to itself five times, then filmed in other ways."""

from collections import Counter
from functools import partial

from benchmarks.grasps.bench import Bench
from benchmarks.grasps.filming import Filming, film
from benchmarks.places import FOOTAGE
from detection.video import Orientation

CLIP = FOOTAGE / "clips" / "dwm" / "lift_tumbler.mp4"
FILMINGS = {
    "As it is": Filming(times=5),
    "Mirrored": Filming(times=5),
    "Slowed three times": Filming(times=5, slowing=3),
    "25 fps": Filming(times=5, frame_rate=25),
    "60 fps": Filming(times=5, frame_rate=60),
    "Variable rate": Filming(times=5, dropped=0.4),
    "Camera shake": Filming(times=5, shake=0.02, zoom=1.1),
}


def count(bench: Bench) -> None:
    print("| Five lifts | Found |\n| --- | --- |")
    for number, (name, filming) in enumerate(FILMINGS.items()):
        video = bench.video(f"tumbler-{number}", partial(film, CLIP, filming))
        analysis = bench.analysis(video, Orientation.MIRRORED if name == "Mirrored" else Orientation.AS_RECORDED)
        found = Counter(f"{each.side}, {'partial' if each.partial else each.outcome}" for each in analysis.repetitions)
        print(f"| {name} | {'; '.join(f'{times} {kind}' for kind, times in found.items()) or 'none'} |")
