from rehab.reports import signing
from rehab.reports.models import ProgressReport

MARCH = {"first_day": "2024-03-01", "last_day": "2024-03-31"}


def sign(pages, page):
    return pages.post(f"/reports/{page.context['row'].pk}/sign/", {"digest": page.context["digest"]}, follow=True)


def test_a_report_is_written_signed_amended_and_withdrawn(pages, patient, visit):
    visit()
    page = pages.post(f"/patients/{patient.pk}/reports/new/", MARCH | {"interpretation": "Steadier."}, follow=True)
    first = sign(pages, page).context["row"]

    edit_url = pages.post(f"/reports/{first.pk}/amend/").url
    seen_at = pages.get(edit_url).context["form"]["seen_at"].value()
    words = {"interpretation": "Slower.", "amendment_reason": "Wrong word.", "seen_at": seen_at}
    second = sign(pages, pages.post(edit_url, MARCH | words, follow=True)).context["row"]
    shown = pages.post(f"/reports/{second.pk}/withdraw/", {"reason": "Wrong patient."}, follow=True).text

    assert all(words in shown for words in ("Slower.", "Wrong word.", "Wrong patient."))
    assert [row.status for row in ProgressReport.objects.all()] == ["withdrawn", "amended"]


def test_a_new_report_starts_at_the_first_session_that_none_holds(pages, patient, signed, visit):
    visit(20)
    assert 'value="2024-03-20"' in pages.get(f"/patients/{patient.pk}/reports/new/").text


def test_a_draft_that_changes_while_it_is_read_is_shown_again(pages, draft, visit):
    page = pages.get(draft.get_absolute_url())
    visit(20)
    page = sign(pages, page)
    assert ("Read it again" in page.text, page.context["row"].is_draft) == (True, True)


def test_words_typed_into_a_draft_that_a_colleague_has_signed_are_not_lost(pages, draft, colleague):
    signing.sign(draft, member=colleague)
    shown = pages.post(f"/reports/{draft.pk}/edit/", MARCH | {"interpretation": "My long account."}).text
    assert ("cannot be changed" in shown, "My long account." in shown) == (True, True)


def test_a_draft_can_be_discarded(pages, draft):
    pages.post(f"/reports/{draft.pk}/discard/")
    assert not ProgressReport.objects.exists()
