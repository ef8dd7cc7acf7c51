import re

from playwright.sync_api import expect

from tests.fixtures.browser import add_patient_and_upload
from tests.fixtures.people import PASSWORD

ORANGE_PIXELS = """canvas => {
    const pixels = new Uint32Array(canvas.getContext("2d").getImageData(0, 0, canvas.width, canvas.height).data.buffer);
    return pixels.filter(pixel => pixel === 0xff009fe6).length;
}"""


def test_a_new_user_gets_from_the_printed_link_to_a_counted_grasp(footage, page, fresh_server):
    page.goto(fresh_server.link)
    page.get_by_label("Clinic").fill("Riverside Hand Clinic")
    page.get_by_label("Username").fill("ann")
    page.get_by_label("Password").fill(PASSWORD)
    page.get_by_role("button", name="Create account").click()

    add_patient_and_upload(page, footage / "clips/dwm/lift_tumbler.mp4")
    expect(page.locator(".exercise .hand")).to_have_text(["Right hand"])
    repetitions = page.get_by_role("link", name="Play repetition")
    expect(repetitions).to_have_count(1)
    repetitions.click()
    expect(page.locator("video")).to_have_js_property("played.length", 1)
    page.locator("video").evaluate("video => { video.pause(); video.currentTime = 4.5; }")
    expect(page.locator(".screen canvas")).to_have_attribute("data-time-s", re.compile(r"^4\.(5$|4[6-9])"))
    assert page.locator(".screen canvas").evaluate(ORANGE_PIXELS) > 500

    page.get_by_role("link", name="Đặng Thị Hoa").click()
    expect(page.locator(".charts svg").first).to_be_visible()

    api = fresh_server.api()
    [patient] = api.get(f"{fresh_server.url}/api/v1/patients/").json()["results"]
    [session] = api.get(f"{fresh_server.url}/api/v1/patients/{patient['id']}/report/").json()["sessions"]
    [exercise] = session["exercises"]
    assert (exercise["name"], exercise["side"], len(exercise["repetitions"])) == ("bottle", "right", 1)

    page.goto(f"{fresh_server.url}/api/v1/docs/")
    expect(page.get_by_text("/api/v1/sessions/", exact=True).first).to_be_visible()
