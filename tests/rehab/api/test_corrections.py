import pytest

from tests.fixtures.people import api_as


class Reviewer:
    """A client that always corrects the review that it was last given."""

    def __init__(self, api, recording):
        self.api, self.base = api, f"/api/v1/recordings/{recording.pk}"
        self.review = api.get(f"{self.base}/review/").json()

    def send(self, method, path, body=None):
        exercises = self.review["exercises"]
        url = (
            f"/api/v1/exercises/{exercises[0]['id']}{path[8:]}"
            if path.startswith("exercise/")
            else f"{self.base}/{path}"
        )
        return getattr(self.api, method)(f"{url}?version={self.review['version']}", body, format="json")

    def correct(self, *request):
        answer = self.send(*request)
        assert answer.status_code == 200, answer.json()
        self.review = answer.json()
        return [(each["side"], each["measures"]["count"]["value"]) for each in self.review["exercises"]]


@pytest.fixture
def reviewer(api, recording):
    return Reviewer(api, recording)


def test_every_correction_answers_with_fresh_measures(reviewer):
    new = {"side": "left", "start_s": 1, "contact_s": 2, "release_s": 3}
    steps = [
        (("post", "exercise/repetitions/2/split/", {"at_s": 4.5}), [("right", 3)]),
        (("post", "exercise/repetitions/2/merge/"), [("right", 2)]),
        (("patch", "exercise/repetitions/1/", {"outcome": "assisted", "grasp_type": "power"}), [("right", 1)]),
        (("post", "undo/"), [("right", 2)]),
        (("post", "exercise/split/", {"at_s": 2.75}), [("right", 1), ("right", 1)]),
        (("post", "exercise/merge/"), [("right", 2)]),
        (("delete", "exercise/repetitions/1/"), [("right", 1)]),
        (("post", "exercise/proposal/", {"accept": True}), [("right", 2)]),
        (("post", "ranges/", {"kind": "swap", "start_s": 0, "end_s": 6}), [("left", 2)]),
        (("delete", "ranges/1/"), [("right", 2)]),
        (("post", "repetitions/", new), [("right", 2), ("left", 1)]),
        (("patch", "exercise/", {"end_s": 2.8}), [("right", 1), ("left", 1)]),
        (("post", "exercise/confirm/"), [("right", 1), ("left", 1)]),
        (("delete", "exercise/"), [("left", 1)]),
        (("post", "exercises/", {"side": "right", "start_s": 3, "end_s": 6}), [("left", 1), ("right", 1)]),
    ]
    assert [reviewer.correct(*request) for request, _counts in steps] == [counts for _request, counts in steps]


def test_a_stale_write_is_a_409_and_changes_nothing(reviewer, recording, colleague):
    Reviewer(api_as(colleague), recording).correct("delete", "exercise/repetitions/1/")
    answer = reviewer.send("delete", "exercise/repetitions/1/")
    assert (answer.status_code, "colleague" in answer.json()["detail"]) == (409, True)
    assert len(Reviewer(reviewer.api, recording).review["exercises"][0]["repetitions"]) == 1


def test_a_write_must_name_the_version_that_it_saw(reviewer):
    assert list(reviewer.api.post(f"{reviewer.base}/undo/").json()["fields"]) == ["version"]


def test_a_viewer_reads_but_cannot_correct(viewer, recording):
    assert Reviewer(api_as(viewer), recording).send("post", "exercise/confirm/").status_code == 403


def test_the_history_names_each_author(reviewer):
    reviewer.correct("post", "exercise/confirm/")
    newest, *_, oldest = reviewer.api.get(f"{reviewer.base}/history/").json()["results"]
    assert [(each["action"], each["author"]) for each in (newest, oldest)] == [("confirm", "owner"), ("analyse", None)]


def test_a_session_is_marked_reviewed_only_as_it_was_seen(reviewer, session, recording):
    url, seen = f"/api/v1/sessions/{session.pk}/reviewed/", {str(recording.pk): reviewer.review["version"]}
    reviewer.correct("delete", "exercise/repetitions/1/")
    assert reviewer.api.put(url, {"versions": seen}, format="json").status_code == 409
    assert reviewer.api.put(url).status_code == 204
    assert reviewer.api.get(f"{reviewer.base}/review/").json()["session_reviewed"]
    assert reviewer.api.delete(url).status_code == 204
    assert not reviewer.api.get(f"{reviewer.base}/review/").json()["session_reviewed"]
