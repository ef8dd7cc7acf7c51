"""Progress, side by side and signing, as a clinician does them."""

import pytest
from playwright.sync_api import expect

from tests.fixtures.desk import Desk, check_accessible
from tests.fixtures.server import wait_for
from tests.fixtures.sessions import film
from tests.fixtures.visits import pdf_pages

# The start, contact, release and end of each visit's one repetition.
VISITS = {"2024-03-04": (0.2, 1.4, 2.4, 2.8), "2024-03-11": (0.5, 1.0, 1.5, 2.0)}


@pytest.fixture(scope="module")
def desk(server):
    return Desk(server)


@pytest.fixture(scope="module")
def patient(desk, tmp_path_factory):
    patient, api = desk.add_patient("Đặng Thị Hoa", affected_side="right"), f"{desk.server.url}/api/v1"
    for seed, (date, times_s) in enumerate(VISITS.items()):
        video = film(tmp_path_factory.mktemp("visit") / "visit.mp4", seconds=3, seed=seed)
        session = desk.server.analyse(desk.http, video, patient=patient["id"], date=date, exercise="ball")
        recording = f"recordings/{session['recordings'][0]['id']}"
        marks = dict(zip(("start_s", "contact_s", "release_s", "end_s"), times_s, strict=True))
        version = desk.get(f"{recording}/review/")["version"]
        desk.http.post(
            f"{api}/{recording}/repetitions/?version={version}", json=marks | {"side": "right"}
        ).raise_for_status()
        desk.http.put(f"{api}/sessions/{session['id']}/reviewed/").raise_for_status()
    return patient


@pytest.fixture
def page(page, desk, patient):
    desk.sign_in(page).goto(f"{desk.server.url}/patients/{patient['id']}/")
    return page


def expect_videos_at(page, *times_s):
    def shown_s():
        return page.locator("video").evaluate_all("videos => videos.map((video) => video.currentTime)")

    wait_for(lambda: shown_s() == pytest.approx(list(times_s), abs=0.01))


def test_two_visits_play_side_by_side_aligned_on_a_repetition(page):
    check_accessible(page)
    page.get_by_role("link", name="Play side by side").click()
    expect_videos_at(page, 0.2, 0.5)
    check_accessible(page)

    page.get_by_label("Align on").select_option("Contact")
    expect_videos_at(page, 1.4, 1.0)
    page.get_by_role("slider").fill("0.3")
    expect_videos_at(page, 1.7, 1.3)
    page.get_by_role("button", name="Play both").click()
    expect_videos_at(page, 2.8, 2.0)
    expect(page.get_by_role("button", name="Play both")).to_be_visible()


def test_a_point_opens_its_clip(page):
    page.get_by_role("group", name="Repetition time (s)").locator("a").last.click()
    expect(page.get_by_role("heading", level=1)).to_contain_text("11 Mar")


def test_a_score_is_typed_in_and_a_report_is_signed_and_downloaded(page):
    page.get_by_role("link", name="Add score").click()
    page.get_by_label("Test", exact=True).select_option("Grip strength")
    page.get_by_label("Side").select_option("Right")
    page.get_by_label("Score", exact=True).fill("12,5")
    page.get_by_role("button", name="Add score").click()
    expect(page.get_by_role("cell", name="12.5 kg")).to_be_visible()
    check_accessible(page)

    page.get_by_role("link", name="Back to progress").click()
    page.get_by_role("link", name="Write report").click()
    page.get_by_label("Interpretation").fill("Cầm bóng nhanh hơn.")
    page.get_by_role("button", name="Save and read it over").click()
    page.get_by_role("button", name="Sign report").click()
    with page.expect_download() as download:
        page.get_by_role("link", name="Download PDF").click()
    check_accessible(page)

    first_page = pdf_pages(download.value.path().read_bytes())[0]
    assert all(words in first_page for words in ("Cầm bóng nhanh hơn.", "12.5 kg", "Signed by", "2.2 s*", "1.0 s*"))
