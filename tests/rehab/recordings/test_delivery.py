import pytest


@pytest.fixture
def fetch(api, recording):
    return lambda **headers: api.get(f"/api/v1/recordings/{recording.pk}/playback/", headers=headers)


@pytest.mark.parametrize(
    ("asked", "part"),
    [("0-", slice(None)), ("10-19", slice(10, 20)), ("-7", slice(-7, None)), ("5-99999999", slice(5, None))],
)
def test_a_range_gets_exactly_its_bytes(fetch, recording, asked, part):
    whole = recording.playback.read()
    places = range(len(whole))[part]
    response = fetch(Range=f"bytes={asked}", Accept="video/mp4")
    assert response.status_code == 206
    assert response.getvalue() == whole[part]
    assert response["Content-Range"] == f"bytes {places[0]}-{places[-1]}/{len(whole)}"


def test_a_range_past_the_end_is_refused(fetch):
    assert fetch(Range="bytes=99999999-").status_code == 416


@pytest.mark.parametrize("asked", ["", "bytes=-", "bytes=0-1,5-6", "frames=1-2"])
def test_any_other_request_gets_the_whole_file(fetch, recording, asked):
    response = fetch(Range=asked)
    assert (response.status_code, response.getvalue()) == (200, recording.playback.read())
