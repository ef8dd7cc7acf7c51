"""Other inputs, the annotated video and each export, through the command and through REST. Each is timed once."""

import sys
import time
from argparse import ArgumentParser
from collections.abc import Callable, Iterator
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import cv2

from benchmarks.places import FOOTAGE
from benchmarks.serving import REHAB, Site, add_long_sessions, rehab, repeat, serving, timed, use_new_site
from benchmarks.speed import Camera, apart, make_video, measure, two_handed_clips

CLIP_S, STILLS, PHOTO_PX = 10, 20, (4032, 3024)
CAMERAS = {
    "1080p30 H.264": Camera(),
    "1080p60 H.264": Camera(rate=60, bit_rate="45M"),
    "4K30 HEVC": Camera(3840, 2160, 30, "60M", "libx265"),
    "4K60 HEVC": Camera(3840, 2160, 60, "100M", "libx265"),
}

type Row = tuple[str, float, float, float]  # what, seconds, CPU seconds, peak megabytes


def make_inputs(folder: Path) -> None:
    """Each video is one second, repeated."""
    folder.mkdir(parents=True, exist_ok=True)
    for name, camera in CAMERAS.items():
        if not (video := folder / f"{name}.mp4").exists():
            make_video(two_handed_clips(), camera.rate, folder / "second.mp4", camera)
            repeat(folder / "second.mp4", CLIP_S, video)
    with av.open(two_handed_clips()[0]) as clip:
        cv2.imwrite(
            str(folder / "photo.jpg"), cv2.resize(next(clip.decode(video=0)).to_ndarray(format="bgr24"), PHOTO_PX)
        )


def commands(inputs: Path, out: Path) -> Iterator[Row]:
    jobs: dict[str, list[str | Path]] = {
        **{_described(video): [video] for video in _videos(inputs)},
        "The first of those, annotated": [_videos(inputs)[0], "--annotated"],
        "A 12-megapixel photo, annotated": [inputs / "photo.jpg", "--annotated"],
        f"{STILLS} stills": [*sorted(FOOTAGE.glob("stills/ego4d-egoschema/*.jpg"))[:STILLS]],
    }
    for name, arguments in jobs.items():
        yield f"`rehab analyze`: {name}", *measure([*REHAB, "analyze", *arguments, "--out", out])


def requests(site: Site, inputs: Path, session: str) -> Iterator[Row]:
    """The exports are of the long session."""
    for video in _videos(inputs):
        yield measured(site, f"{_described(video)}, upload to result", partial(_analyse, site, video))

    found = site.api.get(f"sessions/{session}/").json()
    patient, recording = f"patients/{found['patient']}", f"recordings/{found['recordings'][0]['id']}"
    site.api.post(f"{patient}/consents/", json={"purpose": "research"}).raise_for_status()
    addresses = {
        "The hands of 10 s, the first time": f"{recording}/overlay/?start_s=30",
        "Curves of the whole recording": f"{recording}/curves/",
        "Annotated video, 10 s at once": f"{recording}/annotated/?end_s=10",
        **{f"Report as {kind}": f"{patient}/report/?format={kind}" for kind in ("json", "csv", "xlsx", "fhir", "pdf")},
        "Every frame as Parquet": f"{recording}/frames/",
        "Research ZIP with frames": "research/?frames=true",
        "The patient's ZIP with videos": f"{patient}/export/?videos=true",
    }
    for name, address in addresses.items():
        yield measured(site, name, partial(download, site, address))
    yield measured(site, "Annotated video, 30 s by the worker", partial(_annotate, site, recording))


def _videos(inputs: Path) -> list[Path]:
    return [inputs / f"{name}.mp4" for name in CAMERAS]


def _described(video: Path) -> str:
    return f"{CLIP_S} s of {video.stem} at {8 * video.stat().st_size / CLIP_S / 1e6:.0f} Mbit/s"


def _analyse(site: Site, video: Path) -> None:
    site.wait(site.upload(video))


def download(site: Site, address: str) -> None:
    with site.api.stream("GET", address) as answer:
        for _ in answer.raise_for_status().iter_raw():
            pass


def _annotate(site: Site, recording: str) -> None:
    task = site.api.post(f"{recording}/annotated/", json={"end_s": 30}).raise_for_status().json()
    while not (task := site.api.get(task["url"]).json())["file_url"]:
        if task["error"]:
            sys.exit(task["error"])
        time.sleep(0.2)
    download(site, task["file_url"])


def measured(site: Site, name: str, action: Callable[[], None]) -> Row:
    """The memory is that of the server's largest process meanwhile. Needs Linux."""
    processes = site.process.children(recursive=True)
    for process in processes:
        Path(f"/proc/{process.pid}/clear_refs").write_text("5")  # Resets the peak.

    def cpu_s() -> float:
        return sum(sum(process.cpu_times()[:4]) for process in processes)

    before_s, wall_s = cpu_s(), timed(action)
    statuses = (Path(f"/proc/{process.pid}/status").read_text() for process in processes)
    peak_kb = max(int(status.partition("VmHWM:")[2].split()[0]) for status in statuses)
    return f"REST: {name}", wall_s, cpu_s() - before_s, peak_kb / 1024


def rows(folder: Path, inputs: Path, minutes: float) -> Iterator[Row]:
    apart(make_inputs, inputs)
    yield from commands(inputs, folder / "out")
    use_new_site(folder)
    token = rehab("adduser", "ann", "--clinic", "Benchmark", "--role", "admin", "--token").split()[-1]
    (session,) = add_long_sessions(folder, minutes, [20])
    with serving(token) as site:
        yield from requests(site, inputs, session)


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--minutes", type=float, default=25, help="of the session that is exported")
    parser.add_argument("--keep", type=Path, metavar="DIR", help="keep the inputs here, and reuse them")
    options = parser.parse_args()
    with TemporaryDirectory() as name:
        print("| What | Seconds | CPU seconds | Peak MB |\n|" + " --- |" * 4)
        for what, wall_s, cpu_s, megabytes in rows(Path(name), options.keep or Path(name, "in"), options.minutes):
            print(f"| {what} | {wall_s:.1f} | {cpu_s:.1f} | {megabytes:.0f} |", flush=True)


if __name__ == "__main__":
    main()
