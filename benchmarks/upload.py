"""What a large upload costs a real `rehab serve`: the memory that it adds, and its speed over loopback."""

import base64
import os
import time
from argparse import ArgumentParser
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor, wait
from pathlib import Path
from tempfile import TemporaryDirectory

import av
import numpy as np

from benchmarks.serving import Site, rehab, serving

CHUNK_BYTES = 16 * 2**20  # As the upload page sends them.
SAMPLE_EVERY_S = 0.02


def make_file(path: Path, size_bytes: int) -> None:
    """A second of video, then padding. It is a hole in the file, so only the server's copy takes disk space."""
    with av.open(path, "w") as container:
        stream = container.add_stream("libx264", 30, {"preset": "ultrafast"}, width=1920, height=1080)
        for shade in range(30):
            container.mux(stream.encode(av.VideoFrame.from_ndarray(np.full((1080, 1920, 3), shade, np.uint8))))
        container.mux(stream.encode())
    with path.open("ab") as file:
        file.write((1).to_bytes(4) + b"free" + (size_bytes - file.tell()).to_bytes(8))
        file.truncate(size_bytes)


def by_tus(site: Site, path: Path) -> str:
    patient = site.api.post("patients/", json={"name": "Ann Lee", "record_number": "tus"}).json()["id"]
    size_bytes, tus = path.stat().st_size, {"Tus-Resumable": "1.0.0"}
    about = {
        "Upload-Length": str(size_bytes),
        "Upload-Metadata": f"patient {base64.b64encode(patient.encode()).decode()}",
    }
    url = site.api.post("uploads/", headers=tus | about).raise_for_status().headers["Location"]
    with path.open("rb") as file:
        for offset in range(0, size_bytes, CHUNK_BYTES):
            headers = tus | {"Upload-Offset": str(offset), "Content-Type": "application/offset+octet-stream"}
            site.api.patch(url, content=file.read(CHUNK_BYTES), headers=headers).raise_for_status()
    return str(site.api.get(url).json()["session"])


def measure(site: Site, send: Callable[[Site, Path], str], path: Path) -> tuple[int, float]:
    """The peak resident memory of the processes that wrote the file, above what they had before; and the time."""
    before = {process: process.memory_info().rss for process in site.process.children(recursive=True)}
    peaks = before
    start_s = time.perf_counter()
    with ThreadPoolExecutor() as pool:
        session = pool.submit(send, site, path)
        while wait([session], SAMPLE_EVERY_S).not_done:
            peaks = {process: max(peak, process.memory_info().rss) for process, peak in peaks.items()}
    taken_s = time.perf_counter() - start_s
    writers = [process for process in before if process.io_counters().write_chars >= CHUNK_BYTES]
    assert writers, "No process was seen to take the upload."
    site.api.delete(f"sessions/{session.result()}/").raise_for_status()
    return sum(peaks[process] - before[process] for process in writers), taken_s


def main() -> None:
    parser = ArgumentParser(description=__doc__)
    parser.add_argument("--gigabytes", type=float, default=5, help="the temporary folder needs this much room")
    size_bytes = int(parser.parse_args().gigabytes * 10**9)
    with TemporaryDirectory() as folder:
        for name in ("DATABASE_URL", "REDIS_URL", "REHAB_PUBLIC_URL", "REHAB_S3_BUCKET"):
            os.environ.pop(name, None)
        os.environ["REHAB_DATA_DIR"] = f"{folder}/data"
        make_file(path := Path(folder) / "video.mp4", size_bytes)
        token = rehab("adduser", "ann", "--clinic", "Benchmark", "--role", "clinician", "--token").split()[-1]
        print(f"| {size_bytes / 1e9:g} GB, sent | Memory added (target 100 MB) | Time | Speed |")
        print("| --- | --- | --- | --- |")
        for way, send in (("by tus", by_tus), ("in one request", Site.upload)):
            with serving(token) as site:
                added_bytes, taken_s = measure(site, send, path)
            print(f"| {way} | {added_bytes / 1e6:.0f} MB | {taken_s:.0f} s | {size_bytes / 1e6 / taken_s:.0f} MB/s |")


if __name__ == "__main__":
    main()
