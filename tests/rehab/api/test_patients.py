from tests.fixtures.people import api_as


def test_a_record_number_is_unique_in_its_clinic_only(api, patient, outsider):
    twin = {"name": "Ann Lee", "record_number": " r-1 "}
    refused = api.post("/api/v1/patients/", twin, format="json")
    assert (refused.status_code, list(refused.json()["fields"])) == (400, ["record_number"])
    assert api_as(outsider).post("/api/v1/patients/", twin, format="json").status_code == 201
