"""A recording of the longest length, from upload to report, in a real `rehab serve`.

A tumbler is lifted every two minutes, at 30 frames a second. The rests have one a second, so this takes minutes.
"""

import csv
from dataclasses import replace
from functools import partial
from pathlib import Path
from tempfile import TemporaryDirectory

import numpy as np

from benchmarks.grasps.tumbler import CLIP
from benchmarks.serving import rehab, repeat, serving, use_new_site
from benchmarks.speed import apart
from benchmarks.wide import download, measured
from detection.video import Piece, Reader, Writer
from detection.video.limits import MAX_DURATION_S

PERIOD_S = 120
LIFTS = MAX_DURATION_S // PERIOD_S


def make_video(path: Path) -> None:
    with Reader(Piece(CLIP)) as reader, Writer(period := path.with_stem("period")) as writer:
        for frame in reader:
            writer.write(frame)
        starts_s = np.arange(reader.duration_s, PERIOD_S)
        for start_s, length_s in zip(starts_s, np.diff(starts_s, append=PERIOD_S), strict=True):
            writer.write(replace(frame, time_s=start_s, duration_s=length_s))
    repeat(period, LIFTS, path)


def main() -> None:
    with TemporaryDirectory() as folder:
        apart(make_video, video := Path(folder, "long.mp4"))
        use_new_site(Path(folder))
        token = rehab("adduser", "ann", "--clinic", "Benchmark", "--role", "admin", "--token").split()[-1]
        with serving(token) as site:
            session = site.upload(video)
            rows = [measured(site, "Upload to result", partial(site.wait, session, every_s=2))]
            found = site.api.get(f"sessions/{session}/").json()
            recording, report = f"recordings/{found['recordings'][0]['id']}", f"patients/{found['patient']}/report/"
            addresses = {
                "The hands of the last lift": f"{recording}/overlay/?start_s={MAX_DURATION_S - PERIOD_S}",
                "Curves of the whole recording": f"{recording}/curves/",
                "Report as PDF": f"{report}?format=pdf",
            }
            rows += [measured(site, name, partial(download, site, address)) for name, address in addresses.items()]
            table = site.api.get(f"{report}?format=csv").raise_for_status().content.decode("utf-8-sig")

    print("| What | Seconds | CPU seconds | Peak MB |\n|" + " --- |" * 4)
    for what, wall_s, cpu_s, megabytes in rows:
        print(f"| {what} | {wall_s:.1f} | {cpu_s:.1f} | {megabytes:.0f} |")
    contacts_s = [float(row["contact_s"]) for row in csv.DictReader(table.splitlines()) if row["contact_s"]]
    spread_s = np.ptp(np.mod(contacts_s, PERIOD_S))
    print(f"\n{len(contacts_s)} of {LIFTS} lifts found. Within their periods, the contacts differ by {spread_s:.2f} s.")


if __name__ == "__main__":
    main()
