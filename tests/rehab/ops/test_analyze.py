import csv
import json
import os
import shutil
import subprocess
import sys
from pathlib import Path

import cv2
import pytest

from detection.video import Piece, Reader, probe
from tests.detection.video.numbered import record

CHECKOUT = Path(__file__).parents[3]


def analyze(*arguments, home):
    environment = os.environ | {"REHAB_DATA_DIR": str(home / "data")}
    command = [sys.executable, "-m", "rehab", "analyze", *arguments, "--out", home / "out"]
    return subprocess.run(command, cwd=CHECKOUT, env=environment, capture_output=True, text=True, check=False)


def hands_in(folder):
    with (folder / "hands.csv").open(newline="") as file:
        return list(csv.DictReader(file))


def test_a_real_grasp_and_a_still_of_it_are_analysed_with_no_database(footage, tmp_path):
    video = footage / "clips/dwm/lift_tumbler.mp4"
    with Reader(Piece(video, start_s=4)) as reader:
        cv2.imwrite(str(tmp_path / "still.jpg"), next(iter(reader)).rgb()[..., ::-1])
    done = analyze(video, tmp_path / "still.jpg", "--annotated", home=tmp_path)
    assert (done.returncode, done.stderr) == (0, "")
    assert not (tmp_path / "data").exists()

    out = tmp_path / "out" / "lift_tumbler"
    summary, hands = json.loads((out / "summary.json").read_text()), hands_in(out)
    assert summary["video"] == {"width": 1920, "height": 1080, "frames": 278, "duration_s": pytest.approx(9.3, abs=0.1)}
    assert [repetition["side"] for repetition in summary["repetitions"]] == ["right"]
    assert ",".join(hands[0]).startswith("frame,time_s,track,side,owner,score,x1,y1,x2,y2")
    assert {(hand["side"], hand["owner"]) for hand in hands} == {("right", "wearer")}
    assert probe(out / "playback.mp4").height_px == probe(out / "annotated.mp4").height_px == 540

    (still,) = hands_in(tmp_path / "out" / "still")
    same_moment = min(hands, key=lambda hand: abs(float(hand["time_s"]) - 4))
    assert (still["frame"], still["side"]) == ("0", "right")
    assert 2 * float(still["x1"]) == pytest.approx(float(same_moment["x1"]), abs=30)
    assert (tmp_path / "out" / "still" / "annotated.jpg").exists()


def test_each_bad_file_gets_one_line_and_the_others_go_on(tmp_path):
    good = record(tmp_path / "good.mp4", frames=10)
    (tmp_path / "notes.mp4").write_text("not a video")
    (tmp_path / "cut.mp4").write_bytes(good.read_bytes()[:600])
    (tmp_path / "card").mkdir()
    namesake = shutil.copy(good, tmp_path / "card" / "good.mp4")
    bad = [tmp_path / "notes.mp4", tmp_path / "cut.mp4", tmp_path / "missing.mp4", namesake]

    done = analyze(*bad[:3], good, namesake, home=tmp_path)
    assert done.returncode == 1
    assert [line.partition(": ")[0] for line in done.stderr.splitlines()] == [str(file) for file in bad]
    assert [folder.name for folder in (tmp_path / "out").iterdir()] == ["good"]
    assert hands_in(tmp_path / "out" / "good") == []
