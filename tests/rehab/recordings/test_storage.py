from rehab.recordings.storage import on_disk
from tests.fixtures.sessions import refreshed


def test_stored_files_are_private_and_name_nobody(session, settings):
    stored = [path for path in settings.MEDIA_ROOT.rglob("*") if path.is_file()]
    assert sorted(path.parent.name for path in stored) == ["originals", "playback", "runs"]
    assert {(path.stat().st_mode & 0o777, len(bytes.fromhex(path.name.replace("-", "")))) for path in stored} == {
        (0o600, 24)
    }
    assert not any(settings.FILE_UPLOAD_TEMP_DIR.iterdir())


def test_a_storage_with_no_paths_serves_as_well(submit, work, video, settings):
    settings.STORAGES = settings.STORAGES | {"default": {"BACKEND": "django.core.files.storage.InMemoryStorage"}}
    session = submit(video)
    work()
    assert refreshed(session).status == "done"
    with on_disk(session.recordings.get().files.get().original) as path:
        assert path.read_bytes() == video.read_bytes()
