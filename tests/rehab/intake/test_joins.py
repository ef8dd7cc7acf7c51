"""The real pipeline on a real grasp, which a camera has cut in two."""

from detection.video import split_file

MID_HOLD_S = 5


def test_a_repetition_across_a_join_of_chapters_is_kept(footage, server, tmp_path):
    chapters = tmp_path / "GH010042.MP4", tmp_path / "GH020042.MP4"
    join_s = split_file(footage / "clips/dwm/lift_tumbler.mp4", MID_HOLD_S, *chapters)
    api = server.api("joins", clinic="Joins Clinic")
    patient = server.add_patient(api)
    sessions = [server.upload(api, path, patient=patient, date="2024-03-01") for path in reversed(chapters)]
    assert sessions[0]["id"] == server.ended(api, sessions[1])["id"]

    [session] = api.get(f"{server.url}/api/v1/patients/{patient}/report/").json()["sessions"]
    [exercise] = session["exercises"]
    [row] = exercise["repetitions"]
    assert row["repetition"]["contact_s"] < join_s < row["repetition"]["release_s"]
