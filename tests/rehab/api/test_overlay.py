from unittest.mock import Mock

from rehab.review.range_corrections import add_range
from rehab.review.ranges import RangeKind
from tests.fixtures.corrections import correct


def frames(api, recording, **window):
    return api.get(f"/api/v1/recordings/{recording.pk}/overlay/", window).json()["frames"]


def test_a_window_holds_its_own_frames_and_their_hands(api, recording):
    found = frames(api, recording, start_s=2, length_s=1)
    assert [frame["time_s"] for frame in found] == [number / 10 for number in range(20, 30)]
    assert found[3]["hands"] == [
        {"track": 1, "side": "right", "owner": "wearer", "filled": False, "box": [23, 40, 53, 80], "landmarks": None}
    ]


def test_the_hands_follow_the_corrections(api, recording):
    correct(add_range, recording, kind=RangeKind.SWAP, start_s=0.1, end_s=0.2)
    correct(add_range, recording, kind=RangeKind.EXCLUDE, start_s=0.2, end_s=0.3)
    sides = [[hand["side"] for hand in frame["hands"]] for frame in frames(api, recording)[:4]]
    assert sides == [["right"], ["left"], [], ["right"]]


def test_a_video_whose_analysis_failed_still_gives_its_frames_times(api, submit, engine, work):
    engine.interpret = Mock(side_effect=RuntimeError)
    recording = submit().recordings.get()
    work()
    assert frames(api, recording) == [{"time_s": number / 10, "hands": []} for number in range(60)]


def test_a_recording_that_waits_has_nothing_to_draw(api, submit):
    base = f"/api/v1/recordings/{submit().recordings.get().pk}"
    assert [api.get(f"{base}/{part}/").status_code for part in ("overlay", "curves", "playback")] == [404] * 3


def test_a_hand_that_was_not_found_is_a_gap_and_not_a_zero(api, recording):
    curves = api.get(f"/api/v1/recordings/{recording.pk}/curves/", {"start_s": 1, "end_s": 3}).json()
    assert (set(curves["left"]["speed"]), set(curves["left"]["tracked"])) == ({None}, {False})
    assert all(curves["right"]["tracked"])
