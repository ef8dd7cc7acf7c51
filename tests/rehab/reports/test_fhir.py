"""`fhir.resources` checks the structure. It accepts any status, reference, code and unit, so those are checked here."""

import base64
import json
from datetime import date

import pytest
from fhir.resources.R4B.bundle import Bundle

from rehab.patients.instruments import Instrument
from rehab.patients.scores import add_score
from rehab.reports import signing
from rehab.reports.fhir import HL7, LOCAL, LOINC, SNOMED, UCUM
from rehab.reports.formats import export
from tests.fixtures.visits import resources

# From R4's value sets, as far as we use them.
STATUSES = {
    "DiagnosticReport": {"preliminary", "final", "amended", "entered-in-error"},
    "Observation": {"preliminary", "final", "amended", "entered-in-error"},
    "Encounter": {"finished"},
    "Procedure": {"completed", "not-done"},
    "CodeSystem": {"active"},
}
CODES = {
    LOINC: {"11507-1", "83173-5", "83174-3", "72514-3"},
    SNOMED: {"85151006", "78791008"},
    f"{HL7}observation-category": {"therapy"},
    f"{HL7}data-absent-reason": {"unknown", "not-applicable", "not-performed"},
    f"{HL7}provenance-participant-type": {"attester"},
    f"{HL7}v2-0203": {"MR"},
    f"{HL7}v3-NullFlavor": {"UNK"},
    UCUM: {"s", "%", "1", "kg", "deg", "{repetitions}", "{attempts}", "{palm_lengths}", "{score}", "{blocks}"},
}
TARGETS = {
    "subject": "Patient",
    "encounter": "Encounter",
    "partOf": "Procedure",
    "device": "Device",
    "result": "Observation",
    "target": "DiagnosticReport",
    **dict.fromkeys(("who", "resultsInterpreter"), "Practitioner"),
    **dict.fromkeys(("performer", "onBehalfOf", "managingOrganization"), "Organization"),
}


def walk(data, key=None):
    yield key, data
    if isinstance(data, dict | list):
        for name, value in data.items() if isinstance(data, dict) else ((key, each) for each in data):
            yield from walk(value, name)


def checked_bundle(row):
    content = export(row, "fhir")
    Bundle.model_validate_json(content)
    bundle = json.loads(content)
    kinds = {entry["fullUrl"]: entry["resource"]["resourceType"] for entry in bundle["entry"]}
    assert len(kinds) == len(bundle["entry"])
    codes = CODES | {LOCAL: {concept["code"] for concept in resources(bundle, "CodeSystem")[0]["concept"]}}

    for key, node in walk(bundle):
        assert node not in (None, "", [], {})
        match node:
            case {"reference": reference}:
                assert kinds[reference] == TARGETS[key]
            case {"system": system, "code": code}:
                assert code in codes[system]
            case {"resourceType": kind, "status": status}:
                assert status in STATUSES[kind]
    assert all(("valueQuantity" in each) != ("dataAbsentReason" in each) for each in resources(bundle, "Observation"))
    return bundle


def statuses(bundle):
    return {each["status"] for kind in ("DiagnosticReport", "Observation") for each in resources(bundle, kind)}


def ids(bundle, kind):
    return [(each["id"], each["identifier"]) for each in resources(bundle, kind)]


@pytest.fixture
def score(patient, owner):
    usual = {"patient": patient, "member": owner, "date": date(2024, 3, 4), "side": "left", "finger": "index"}
    return lambda instrument, **details: add_score(instrument=instrument, **usual | details)


def test_a_signed_report_is_a_valid_bundle_that_holds_its_pdf(draft, visit, score, owner):
    visit(5, name="", left=[0.8], pain=3)
    for instrument in Instrument:
        score(instrument, value="5")
    signing.sign(draft, member=owner)
    bundle = checked_bundle(draft)

    kinds = {entry["resource"]["resourceType"] for entry in bundle["entry"]}
    assert kinds == {*TARGETS.values(), "Provenance", "CodeSystem"}
    [report] = resources(bundle, "DiagnosticReport")
    assert base64.b64decode(report["presentedForm"][0]["data"]) == signing.signed_pdf(draft)


def test_the_status_follows_the_report_and_the_ids_stay(draft, owner):
    preliminary = checked_bundle(draft)
    signing.sign(draft, member=owner)
    final = checked_bundle(draft)
    amendment = signing.amend(draft, member=owner, reason="A clearer interpretation.")
    being_amended = checked_bundle(amendment)
    signing.sign(amendment, member=owner)
    amended = checked_bundle(amendment)
    signing.withdraw(amendment, member=owner, reason="Wrong patient.")
    withdrawn = checked_bundle(amendment)

    bundles = (preliminary, final, amended, withdrawn)
    assert [statuses(each) for each in bundles] == [{"preliminary"}, {"final"}, {"amended"}, {"entered-in-error"}]
    assert all(ids(each, "Observation") == ids(final, "Observation") for each in bundles)
    assert ids(final, "DiagnosticReport") == ids(amended, "DiagnosticReport") != ids(being_amended, "DiagnosticReport")


@pytest.mark.parametrize(
    ("side", "loinc", "snomed"), [("left", "83173-5", "85151006"), ("right", "83174-3", "78791008")]
)
def test_grip_strength_has_the_codes_of_its_side(draft, score, side, loinc, snomed):
    score("grip_strength", side=side, value="12,5")
    grip = resources(checked_bundle(draft), "Observation")[-1]
    assert (grip["code"]["coding"][0]["code"], grip["bodySite"]["coding"][0]["code"]) == (loinc, snomed)
    assert (grip["valueQuantity"]["value"], grip["valueQuantity"]["code"]) == (12.5, "kg")


def test_unable_is_absent_and_zero_is_a_value(draft, score):
    score("arat", unable=True)
    score("arat", value="0")
    unable, zero = resources(checked_bundle(draft), "Observation")[-2:]
    assert (unable["dataAbsentReason"]["coding"][0]["code"], zero["valueQuantity"]["value"]) == ("not-performed", 0)
