"""The usual session: the right hand's repetitions start at 1, 4 (doubtful) and 7 s, and the left's at 12 and 15 s."""

import json
import re
from copy import copy

import av
import pytest
from playwright.sync_api import expect

from detection.video import Piece, write_playback
from tests.detection.video.numbered import UNEVEN, record
from tests.fixtures.desk import Desk, check_accessible
from tests.fixtures.server import wait_for

USUAL_SESSIONS = 13  # one for each test that corrects it
RULER_Y, RIGHT_BARS_Y, RIGHT_CURVES_Y = 12, 148, 185

# The number that the video shows, and the one that the overlay's box stands for.
FRAME_NUMBERS = """() => {
    const [video, overlay] = document.querySelectorAll(".screen :is(video, canvas)");
    const context = new OffscreenCanvas(8, 4).getContext("2d");
    context.imageSmoothingEnabled = false;
    context.drawImage(video, 0, 0, 8, 4);
    const bits = [...context.getImageData(0, 3, 8, 1).data].filter((_, place) => place % 4 === 1);
    const row = overlay.getContext("2d").getImageData(0, overlay.height / 3, overlay.width, 1).data;
    const edge = row.findIndex((value, place) => place % 4 === 3 && value) / 4;
    return [bits.reduce((sum, bit, place) => sum + ((bit > 100) << place), 0), Math.round(edge / overlay.width * 128)];
}"""


@pytest.fixture(scope="module")
def desk(server):
    return Desk(server)


@pytest.fixture(scope="module")
def sessions(desk, tmp_path_factory):
    folder = tmp_path_factory.mktemp("review")
    videos = {"plain": {"frames": 200, "rate": 10}, "steady": {}, "uneven": {"stamps": UNEVEN}}
    for name, options in videos.items():
        write_playback(Piece(record(folder / name, **options)), folder / f"{name}.mp4")
    call = f"add_browser_sessions({desk.username!r}, {str(folder)!r}, {USUAL_SESSIONS})"
    printed = desk.server.rehab("shell", "-c", f"from tests.fixtures.made_up import add_browser_sessions; {call}")
    return json.loads(printed.splitlines()[-1])


@pytest.fixture(scope="module")
def cookies(browser, desk):
    with browser.new_context() as context:
        context.set_default_timeout(60_000)
        desk.sign_in(context.new_page())
        return context.cookies()


@pytest.fixture
def review(page, desk, sessions, cookies):
    """Call it to open a session that no other test has touched."""
    page.context.add_cookies(cookies)
    return lambda kind="usual": Review(page, f"{desk.server.url}/sessions/{sessions[kind].pop()}/")


class Review:
    def __init__(self, page, url):
        self.page, self.url, self.api_path = page, url, url.split("/", 3)[3]
        self.clock, self.track = page.locator("[data-slot=clock]"), page.locator(".track")
        self.counts = page.locator(".exercise [data-slot=count]")
        self.panel = page.get_by_role("region", name="Selected repetition")
        page.goto(url)
        page.wait_for_function("() => document.querySelector('.screen canvas').dataset.timeS")

    def press(self, *keys):
        for key in keys:
            self.page.keyboard.press(key)

    def click(self, name):
        self.page.get_by_role("button", name=name, exact=True).click()

    def point(self, time_s, y):
        box = self.track.bounding_box()
        start_s, end_s = (float(self.track.get_attribute(f"data-{end}-s")) for end in ("start", "end"))
        return box["x"] + box["width"] * (time_s - start_s) / (end_s - start_s), box["y"] + y

    def tap(self, time_s, y=RULER_Y):
        self.page.mouse.click(*self.point(time_s, y))

    def drag(self, from_s, to_s, y):
        self.page.mouse.move(*self.point(from_s, y))
        self.page.mouse.down()
        self.page.mouse.move(*self.point(to_s, y), steps=2)
        self.page.mouse.up()

    def exercise_menu(self, item):
        self.page.get_by_text("More", exact=True).click()
        self.click(item)

    def shows_frame(self, number):
        self.page.wait_for_function(f"() => String(({FRAME_NUMBERS})()) === '{number},{number}'")


@pytest.mark.parametrize(("kind", "stamps"), [("steady", range(60)), ("uneven", UNEVEN)])
def test_the_overlay_is_on_the_frame_that_is_shown_after_seeking_and_stepping(review, kind, stamps):
    review = review(kind)
    for number in (45, 7, 59, 21, 20):
        review.tap((stamps[number] + 0.5) / 30)
        review.shows_frame(number)
    review.press("ArrowRight")
    review.shows_frame(21)
    review.press(*["ArrowLeft"] * 3)
    review.shows_frame(18)


def test_the_doubtful_come_first_and_the_session_ends_reviewed(review, page):
    review = review()
    expect(review.panel).to_contain_text("Repetition 2 · Ball")
    expect(review.panel).to_contain_text("The analysis is unsure")
    expect(review.clock).to_have_text("0:04.00")
    check_accessible(page)

    review.press("y")
    expect(page.locator(".tour")).to_contain_text("2 to confirm")
    review.press("c")
    expect(page.locator(".tour")).to_contain_text("1 to confirm")
    review.click("Mark reviewed")
    expect(page.get_by_text("Reviewed by pt-")).to_be_visible()
    expect(page.locator(".exercise .badge")).to_have_text(["Confirmed"] * 2)


def test_a_number_plays_its_clip_and_stops_at_its_end(review, page):
    review = review()
    page.locator("tr:has([aria-label='Play repetition 3']) [data-slot=hold_s]").click()
    expect(review.panel).to_contain_text("Repetition 3")
    expect(review.clock).to_have_text("0:08.50")
    expect(page.locator("video")).to_have_js_property("paused", True)

    review.press("s", "b", "?")
    expect(page.locator("video")).to_have_js_property("playbackRate", 0.5)
    expect(page.get_by_role("dialog")).to_contain_text("Next frame")
    review.press("Escape")
    expect(page.get_by_role("button", name="Boxes")).to_have_attribute("aria-pressed", "false")


def test_repetitions_are_corrected_by_key_and_taken_back(review, page):
    review = review()
    review.tap(5.05)
    for key, count in [("x", "4"), ("m", "3"), ("3", "2"), ("1", "3"), ("Delete", "2"), ("Control+z", "3")]:
        review.press(key)
        expect(review.counts.first).to_have_text(count)
    expect(page.locator("[data-slot=changes] li").nth(1)).to_contain_text(
        re.compile(r"Deleted.*undone.*pt-", re.DOTALL)
    )


def test_a_long_exercise_is_listed_a_page_at_a_time(review, page):
    review = review("long")
    review.click("Later")
    expect(page.get_by_role("link", name="Play repetition")).to_have_text(["26", "27", "28", "29", "30"])
    review.press("k")
    expect(page.get_by_text("1–25 of 30")).to_be_visible()


def test_a_repetition_is_dragged_by_a_grip_or_whole(review, page):
    review = review()
    review.drag(5.5, 6.0, RIGHT_BARS_Y)
    expect(review.panel.locator("[data-slot=time_s]")).to_have_text("2.0 s")
    review.drag(5.2, 4.7, RIGHT_BARS_Y)
    expect(page.get_by_role("link", name="Play repetition 2")).to_have_attribute("href", re.compile(r"t=3\.(49|50)"))
    review.panel.get_by_label("Grasp type").select_option("Precision")
    expect(page.locator("[data-slot=grasp]")).to_have_text("Precision")


def test_an_exercise_is_named_counted_split_and_given_to_the_other_hand(review, page):
    review = review()
    page.get_by_label("Exercise", exact=True).select_option("Another…")
    page.get_by_label("Its name").fill("Peg <b>board")
    page.get_by_label("Prescribed", exact=True).fill("5")
    review.press("Enter")
    expect(page.locator(".exercise").first).to_contain_text(re.compile(r"Peg <b>board.*5 prescribed", re.DOTALL))

    review.tap(6.55)
    review.exercise_menu("Split at this frame")
    expect(review.counts).to_have_text(["2", "1", "2"])
    page.get_by_label("Hand", exact=True).select_option("Left")
    expect(page.locator(".exercise .hand")).to_have_text(["Left hand", "Right hand", "Left hand"])


def test_a_range_is_excluded_swapped_or_disowned(review, page):
    review = review()
    review.press("0")
    review.drag(6.5, 10, RIGHT_CURVES_Y)
    check_accessible(page)
    review.click("Exclude")
    expect(review.counts).to_have_text(["2", "2"])
    review.click("Remove")
    expect(review.counts).to_have_text(["3", "2"])

    page.evaluate("scrollTo(0, 0)")
    review.drag(6.5, 10, RIGHT_CURVES_Y)
    review.click("Swap left and right")
    expect(review.counts).to_have_text(["2", "1", "2"])
    expect(page.get_by_role("heading", name="Range", exact=True)).to_be_hidden()

    review.tap(14.5)
    review.press("i")
    page.get_by_role("group", name="Someone else's").get_by_role("button", name="Left hand").click()
    expect(review.counts).to_have_text(["2", "1", "1"])


def test_a_video_that_was_not_analysed_is_marked_by_hand(review, page):
    review = review("failed")
    expect(page.get_by_role("heading", name="Not analysed")).to_be_visible()
    check_accessible(page)
    for time_s in (2.05, 3.05, 5.05, 6.05):
        review.tap(time_s)
        review.press("l")
    expect(page.locator(".exercise .figures")).to_contain_text(re.compile(r"1 of 1.*3\.0 s.*–", re.DOTALL))
    expect(page.locator(".exercise .hand")).to_have_text("Left hand")


def test_the_second_of_two_editors_is_told_and_shown_the_others_change(review, page):
    first = review()
    second = Review(page.context.new_page(), first.url)
    first.press("Delete")
    expect(first.counts.first).to_have_text("2")
    second.press("Delete")
    expect(second.page.get_by_text("has changed this recording")).to_be_visible()
    expect(second.counts.first).to_have_text("2")


def test_notes_save_by_themselves_and_never_over_a_colleagues(review, page, desk):
    first = review()
    second = Review(page.context.new_page(), first.url)
    page.get_by_label("Pain").select_option("0")
    page.get_by_label("Splint").select_option("Not worn")
    page.get_by_label("Notes").fill("Tired today.")
    wait_for(lambda: desk.get(first.api_path)["notes"])

    second.page.get_by_label("Notes").fill("Good grip.")
    expect(second.page.get_by_text("Notes: Tired today.")).to_be_visible()
    expect(second.page.get_by_label("Pain")).to_have_value("0")
    second.click("Save mine")
    expect(second.page.get_by_text("Saved", exact=True)).to_be_visible()
    page.reload()
    expect(page.get_by_label("Notes")).to_have_value("Good grip.")
    expect(page.get_by_label("Splint")).to_have_value("false")


def test_a_correction_that_cannot_be_sent_says_so_and_changes_nothing(review, page):
    review = review()
    page.context.set_offline(True)
    review.press("Delete")
    expect(page.get_by_text("No connection to the server")).to_be_visible()
    expect(review.counts.first).to_have_text("3")


def test_a_link_opens_its_clip_in_whichever_recording_it_lies(review, page, desk):
    review = review("two recordings")
    later = desk.get(review.api_path)["recordings"][1]["id"]
    page.goto(f"{review.url}#recording={later}&t=15.000,17.100")
    expect(review.panel).to_contain_text("Repetition 2 · Cube")
    review.click("Mark reviewed")
    expect(page.get_by_role("dialog")).to_contain_text("other recordings: 2")


def test_a_repetition_and_an_exercise_are_downloaded(review, page):
    def length_s(link):
        with page.expect_download() as download:
            link.click()
        with av.open(download.value.path()) as container:
            return container.duration / av.time_base

    review = review()
    assert length_s(page.get_by_role("link", name="Download this repetition")) == pytest.approx(2.1, abs=0.11)
    review.exercise_menu("Download, annotated")
    assert length_s(page.get_by_role("link", name="Download")) == pytest.approx(8.1, abs=0.11)


def test_a_tablet_needs_no_sideways_scrolling(review, page):
    review = review()
    for width, height in [(768, 1024), (1024, 768)]:
        page.set_viewport_size({"width": width, "height": height})
        assert page.evaluate("document.documentElement.scrollWidth") == width
        expect(review.track).to_be_in_viewport()
        expect(review.panel).to_be_in_viewport()


def test_a_viewer_plays_the_clips_and_is_offered_no_correction(page, desk, sessions):
    name = f"viewer-{desk.username}"
    printed = desk.server.rehab("adduser", name, "--clinic", f"Clinic {desk.username}", "--role", "viewer")
    viewer = copy(desk)
    viewer.username, viewer.password = name, re.search(r"Password: (\S+)", printed)[1]
    review = Review(viewer.sign_in(page), f"{desk.server.url}/sessions/{sessions['usual'].pop()}/")
    review.press("k")
    expect(review.panel).to_contain_text("Repetition 1")
    expect(review.panel.get_by_role("button")).to_have_accessible_name("Close")
    expect(page.get_by_role("slider")).to_have_count(0)
    expect(page.get_by_label("Notes")).to_be_disabled()
