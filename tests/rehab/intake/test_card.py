import datetime
import hashlib

import pytest
from django.utils import timezone

from rehab.recordings.originals import fingerprint_of
from tests.fixtures.people import api_as


def named(name, **facts):
    return {"name": name, "size_bytes": 1000, "fingerprint": hashlib.sha256(name.encode()).hexdigest()} | facts


def real(path):
    return named(path.name, size_bytes=path.stat().st_size, fingerprint=fingerprint_of(path))


@pytest.fixture
def listed(api):
    def listed(*files, client=api):
        return client.post("/api/v1/uploads/card/", {"files": files}, format="json").json()

    return listed


def names(listing):
    return [[file["name"] for file in recording["files"]] for recording in listing["recordings"]]


def test_a_card_is_sorted_into_recordings_in_order_of_time(listed):
    listing = listed(
        named("GH010002.MP4", recorded_at="2024-03-01T09:00:00Z", duration_s=700),
        named("GH010003.MP4", recorded_at="2024-03-01T08:00:00Z"),
        named("GH020002.MP4", recorded_at="2024-03-01T09:11:40Z", duration_s=50),
        *map(named, ["GH010002.THM", "GL010002.LRV", "._GH010002.MP4", "GOPR0004.JPG", "Hòa buổi 2"]),
    )
    assert names(listing) == [["GH010003.MP4"], ["GH010002.MP4", "GH020002.MP4"], ["Hòa buổi 2"]]
    assert ([each["duration_s"] for each in listing["recordings"]], listing["passed_over"]) == ([None, 750, None], 4)


def test_a_copy_of_a_file_is_listed_once(listed):
    assert names(listed(named("a.mp4"), named("a.mp4") | {"name": "a (1).mp4"})) == [["a.mp4"]]


def test_a_gap_in_the_chapters_is_reported(listed):
    [recording] = listed(named("GOPR0042.MP4"), named("GP020042.MP4"))["recordings"]
    assert recording["missing_chapters"] == [2]


def test_a_date_is_proposed_only_from_a_plausible_clock(listed):
    day = timezone.localdate().replace(day=15) - datetime.timedelta(days=31)
    clocks = ["2016-01-01T00:03:00Z", f"{day}T12:00:00Z", "2999-01-05T00:00:00Z", "9999-12-31T23:59:59Z"]
    listing = listed(*(named(f"{number}.mp4", recorded_at=clock) for number, clock in enumerate(clocks)))
    assert [each["date"] for each in listing["recordings"]] == [None, str(day), None, None]


@pytest.mark.parametrize(
    ("facts", "cause"),
    [
        ({"size_bytes": 0}, "empty"),
        ({"size_bytes": 33 * 10**9}, "32 GB"),
        ({"duration_s": 15_000}, "4 hours"),
        ({"width_px": 9000}, "8K"),
    ],
)
def test_what_is_past_a_limit_is_refused_in_the_list(listed, facts, cause):
    assert cause in listed(named("a.mp4", **facts))["recordings"][0]["refusal"]


def test_known_chapters_are_not_to_be_sent_again(listed, sender, chapters):
    session = sender.upload(*chapters[:2])
    [recording] = listed(*map(real, chapters))["recordings"]
    assert ([file["name"] for file in recording["to_send"]], recording["known"]["session"]) == (
        ["GH030042.MP4"],
        session,
    )


def test_a_late_chapter_by_itself_finds_its_recording(listed, sender, chapters):
    session = sender.upload(chapters[0], chapters[2])
    [recording] = listed(real(chapters[1]))["recordings"]
    assert (recording["known"]["session"], recording["missing_chapters"]) == (session, [])


def test_an_unfinished_upload_says_whose_it_is(listed, sender, video, patient):
    sender.send(sender.begin(video, fingerprint=fingerprint_of(video)), video.read_bytes()[:1000])
    [recording] = listed(real(video))["recordings"]
    assert (recording["begun"]["patient"], recording["received_bytes"]) == (str(patient.pk), 1000)


def test_another_clinic_learns_nothing_of_a_known_file(listed, sender, chapters, outsider):
    sender.upload(chapters[0])
    sender.begin(chapters[1], fingerprint=fingerprint_of(chapters[1]))
    [recording] = listed(*map(real, chapters), client=api_as(outsider))["recordings"]
    assert (recording["known"], recording["begun"], len(recording["to_send"])) == (None, None, 3)


def test_a_bad_list_names_its_fault(listed):
    assert "files.0.fingerprint" in listed(named("a.mp4", fingerprint="7"))["detail"]


def test_the_page_s_list_offers_what_is_new_and_links_what_is_known(pages, sender, chapters, tmp_path):
    session = sender.upload(chapters[0], date="2024-03-01")
    files = [*map(real, chapters), named("new.mp4"), named("empty.mp4", size_bytes=0)]
    shown = pages.post("/upload/card/", {"files": files}, "application/json").text
    assert (shown.count("<patient-picker"), 'value="2024-03-01"' in shown, "is empty" in shown) == (2, True, True)
    assert f"/sessions/{session}/" in pages.post("/upload/card/", {"files": files[:1]}, "application/json").text
