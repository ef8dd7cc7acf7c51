def test_a_name_is_shown_as_text(pages):
    shown = pages.post("/patients/add/", {"name": "<b>Ann</b>", "record_number": "7"}, follow=True).text
    assert "<h1>&lt;b&gt;Ann&lt;/b&gt;</h1>" in shown


def test_a_taken_record_number_is_shown_on_the_form(pages, patient):
    shown = pages.post("/patients/add/", {"name": "Ann Lee", "record_number": "R-1"}).text
    assert "Another patient of this clinic" in shown
    assert 'value="Ann Lee"' in shown


def test_a_patient_can_be_edited(pages, patient):
    pages.post(f"/patients/{patient.pk}/edit/", {"name": patient.name, "record_number": "R-1", "diagnosis": "Stroke"})
    assert "Stroke" in pages.get("/patients/").text
