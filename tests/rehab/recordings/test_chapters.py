import datetime
from types import SimpleNamespace

import pytest

from rehab.recordings.chapters import Chapter, chapter_of, into_takes
from rehab.recordings.clocks import wall_time


def file(name, taken=None):
    return SimpleNamespace(name=name, recorded_at=taken and datetime.datetime.fromisoformat(taken))


@pytest.mark.parametrize(
    ("name", "chapter"),
    [
        ("GOPR1234.MP4", Chapter("GP1234", 0)),
        ("GP011234.MP4", Chapter("GP1234", 1)),
        ("GH011234.MP4", Chapter("GH1234", 0)),
        ("gx121234.mp4", Chapter("GX1234", 11)),
        ("GH021234 (1).MP4", Chapter("GH1234", 1)),
        ("GH001234.MP4", Chapter()),
        ("GH0112345.MP4", Chapter()),
        ("IMG_1234.MOV", Chapter()),
    ],
)
def test_a_name_gives_the_recording_and_the_chapter(name, chapter):
    assert chapter_of(name) == chapter


def test_two_cameras_with_one_number_are_told_apart_by_their_clocks():
    morning = [file("GH010007.MP4", "2024-03-01T09:00Z"), file("GH020007.MP4", "2024-03-01T09:12Z")]
    later = [file("GH010007.MP4", "2024-03-01T11:00Z"), file("GH020007.MP4", "2024-03-01T11:12Z")]
    assert into_takes([later[1], morning[0], later[0], morning[1]]) == [morning, later]


@pytest.mark.parametrize(
    ("name", "taken"),
    [("GH010007.MP4", "2024-03-01T18:00Z"), ("IMG_1.MOV", "2024-03-01T18:00-05:00"), ("a.mp4", "2024-03-01T11:00Z")],
)
def test_each_camera_s_clock_gives_the_time_in_the_room(settings, name, taken):
    settings.TIME_ZONE = "Asia/Ho_Chi_Minh"
    assert str(wall_time(file(name, taken))) == "2024-03-01 18:00:00+07:00"
