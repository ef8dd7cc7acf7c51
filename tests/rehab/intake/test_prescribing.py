from rehab.review.results import results_of


def test_a_first_prescription_names_what_was_uploaded_before_it(api, patient, submit, work):
    session = submit()
    work()
    for name in ("cube", "ball"):
        lines = [{"name": name, "side": "right", "count": 4}]
        api.put(f"/api/v1/patients/{patient.pk}/prescription/", {"exercises": lines}, format="json")
    assert [(each.name, each.prescribed) for each in results_of([session])[session.pk]] == [("cube", 4)]
