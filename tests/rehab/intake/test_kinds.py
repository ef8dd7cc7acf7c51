"""Every kind of file, all the way from upload to playback copy."""

import pytest

from rehab.recordings.models import Recording, Session
from tests.detection.video.numbered import KINDS, record
from tests.detection.video.test_source import noisy
from tests.fixtures.cards import numbers_in
from tests.fixtures.sessions import refreshed


@pytest.mark.parametrize("kind", ["no duration", "avi", "mts", "10-bit", "edit list", "odd size", "interlaced"])
def test_it_gives_the_frames_of_a_clean_file(sender, work, tmp_path, kind):
    sender.upload(record(tmp_path / "-i %d 'é.MP4", **KINDS[kind]))
    work()
    recording = Recording.objects.get()
    assert (numbers_in(recording.playback), recording.duration_s) == (list(range(60)), pytest.approx(2, abs=0.01))


def test_a_file_that_decodes_short_fails_and_says_how_much_was_read(sender, work, tmp_path):
    path = record(tmp_path / "video.mp4", frames=120, draw=noisy, muxer={"movflags": "faststart"})
    path.write_bytes(path.read_bytes()[: path.stat().st_size // 2])
    sender.upload(path)
    work()
    session = refreshed(Session.objects.get())
    assert (session.status, "of its 4.0 s could be read" in session.error) == ("failed", True)
