def test_an_overlay_window_holds_its_own_frames_and_their_hands(api, recording):
    overlay = api.get(f"/api/v1/recordings/{recording.pk}/overlay/", {"start_s": 2, "length_s": 1}).json()
    assert [frame["time_s"] for frame in overlay["frames"]] == [number / 10 for number in range(20, 30)]
    assert overlay["frames"][3]["hands"] == [
        {"track": 1, "side": "right", "owner": "wearer", "filled": False, "box": [23, 40, 53, 80], "landmarks": None}
    ]


def test_a_recording_that_waits_has_no_overlay_or_playback(api, submit):
    recording = submit().recordings.get()
    assert api.get(f"/api/v1/recordings/{recording.pk}/overlay/").status_code == 404
    assert api.get(f"/api/v1/recordings/{recording.pk}/playback/").status_code == 404
