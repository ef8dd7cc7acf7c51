import shutil

import pytest

from detection.models import ModelError, mediapipe


@pytest.fixture
def no_index(tmp_path, monkeypatch):
    """The fetched models' folder, after which the cache is an empty one and pip has nowhere to look."""
    mediapipe.fetch()
    fetched = mediapipe.folder()
    monkeypatch.setenv("REHAB_MODEL_DIR", str(tmp_path))
    monkeypatch.setenv("PIP_NO_INDEX", "1")
    return fetched


def test_an_offline_site_is_told_where_to_put_the_files(no_index, tmp_path):
    with pytest.raises(ModelError, match=f"hand_landmark_full.tflite.*{tmp_path}"):
        mediapipe.fetch()


def test_files_copied_in_by_hand_are_used(no_index, tmp_path):
    shutil.copytree(no_index, tmp_path, dirs_exist_ok=True)
    mediapipe.fetch()
    assert mediapipe.path_of(mediapipe.HAND_LANDMARKS).parent == tmp_path


def test_a_damaged_file_is_refused(no_index, tmp_path):
    (tmp_path / "hand_landmark_full.tflite").write_bytes(b"half")
    with pytest.raises(ModelError, match="missing or damaged"):
        mediapipe.path_of(mediapipe.HAND_LANDMARKS)
