"""The report as a FHIR R4 Bundle. `docs/fhir.md` has the mapping.

Every id derives from one of ours, so a receiver that imports a later export updates what it has and doubles nothing.
"""

import base64
import hashlib
import json
from collections.abc import Iterator
from typing import Any
from uuid import UUID, uuid5

from django.utils import timezone

from detection.grasps.values import Reason, Spread
from rehab.patients.instruments import SCALES, Instrument
from rehab.patients.models import Finger, StandardExercise
from rehab.reports import wording
from rehab.reports.models import ReportStatus
from rehab.reports.quantities import QUANTITIES, SUCCESS, Quantity
from rehab.reports.report import Report, ReportedExercise, ReportedScore, ReportedSession, Signature
from rehab.reports.sheets import DECIMALS
from rehab.reports.trends import Point, Visit

type Json = dict[str, Any]

NAMESPACE = UUID("6f1d0c1e-52b7-4b0a-9d5c-8e3a7c94f210")  # of our code system, and of the ids that we derive
LOCAL = NAMESPACE.urn
LOINC, SNOMED, UCUM = "http://loinc.org", "http://snomed.info/sct", "http://unitsofmeasure.org"
HL7 = "http://terminology.hl7.org/CodeSystem/"

HANDS = {"left": "85151006", "right": "78791008"}
LOINC_SCORES = {
    (Instrument.GRIP_STRENGTH, "left"): "83173-5",
    (Instrument.GRIP_STRENGTH, "right"): "83174-3",
    **{(Instrument.PAIN, side): "72514-3" for side in ("left", "right", "both")},
}
PROGRESS_NOTE = "11507-1"  # occupational therapy

LOCAL_CODES = {
    **{quantity.code: quantity.title for quantity in QUANTITIES},
    **dict(Instrument.choices),
    **dict(StandardExercise.choices),
    "exercise": "Grasp exercise",
    "progress_report": "Hand grasp progress report",
    "lowest": "Lowest value",
    "highest": "Highest value",
    "n": "Repetitions behind the value",
    "attempts": "Attempts that could be assessed",
    "prescribed": "Repetitions prescribed",
}
ABSENT = {Reason.UNABLE: "not-performed", Reason.NOT_ANALYSED: "not-performed", Reason.NO_OTHER_HAND: "not-applicable"}


def write_fhir(report: Report, pdf: bytes) -> bytes:
    return json.dumps(_pruned(bundle(report, pdf)), ensure_ascii=False).encode()


def bundle(report: Report, pdf: bytes) -> Json:
    visits = [Visit(session, exercise) for session in report.sessions for exercise in session.exercises]
    points = [point for visit in visits for quantity in QUANTITIES if (point := visit.point(quantity))]
    observations = [*(_measured(report, each) for each in points), *(_typed(report, each) for each in report.scores)]
    resources = [
        _diagnostic_report(report, observations, pdf),
        _patient(report),
        _resource("Organization", report.clinic.id, name=report.clinic.name),
        *(_signing(report, report.signature) if report.signature else ()),
        *(_device(report, model) for model in dict.fromkeys(visit.exercise.model for visit in visits)),
        *(_encounter(report, session) for session in report.sessions),
        *(_procedure(report, visit) for visit in visits),
        *observations,
        _code_system(),
    ]
    return {
        "resourceType": "Bundle",
        "type": "collection",
        "timestamp": timezone.now().isoformat(),
        "entry": [{"fullUrl": f"urn:uuid:{resource['id']}", "resource": resource} for resource in resources],
    }


def status_of(report: Report) -> str:
    if report.status == ReportStatus.WITHDRAWN:
        return "entered-in-error"
    if not report.signature:
        return "preliminary"
    return "amended" if report.version > 1 else "final"


def _diagnostic_report(report: Report, observations: list[Json], pdf: bytes) -> Json:
    signature, period = report.signature, report.period
    return _resource(
        "DiagnosticReport",
        _report_id(report),
        status=status_of(report),
        code=_concept("progress_report", {"system": LOINC, "code": PROGRESS_NOTE}),
        subject=_to(report.patient.id),
        effectivePeriod=period and {"start": period[0].isoformat(), "end": period[1].isoformat()},
        issued=signature and signature.signed_at.isoformat(),
        performer=[_to(report.clinic.id)],
        resultsInterpreter=signature and [_to(signature.signer.id)],
        result=[_to(UUID(observation["id"])) for observation in observations],
        conclusion=report.interpretation.strip(),
        presentedForm=[
            {
                "contentType": "application/pdf",
                "data": base64.b64encode(pdf).decode(),
                "size": len(pdf),
                "hash": base64.b64encode(hashlib.sha1(pdf, usedforsecurity=False).digest()).decode(),  # as R4 says
            }
        ],
    )


def _report_id(report: Report) -> UUID:
    """Versions share one, but a draft never does: it must not overwrite a signed report."""
    if report.signature and report.series:
        return report.series
    return uuid5(report.id or report.patient.id, "draft" if report.id else f"{report.first_day} {report.last_day}")


def _patient(report: Report) -> Json:
    patient = report.patient
    resource = _resource(
        "Patient",
        patient.id,
        name=[{"text": patient.name}],  # as typed: which part is the family name is not ours to guess
        birthDate=patient.birth_date,
        managingOrganization=_to(report.clinic.id),
    )
    kind = {"coding": [{"system": f"{HL7}v2-0203", "code": "MR"}]}
    resource["identifier"].insert(0, {"type": kind, "system": report.clinic.id.urn, "value": patient.record_number})
    return resource


def _signing(report: Report, signature: Signature) -> Iterator[Json]:
    yield _resource("Practitioner", signature.signer.id, name=[{"text": signature.signer.name}])
    attester = {"coding": [{"system": f"{HL7}provenance-participant-type", "code": "attester"}]}
    frozen = {"identifier": {"system": "urn:ietf:rfc:3986", "value": f"hash://sha256/{report.sha256}"}}
    yield {
        "resourceType": "Provenance",
        "id": str(uuid5(_report_id(report), f"signing {report.version}")),
        "target": [_to(_report_id(report))],
        "recorded": signature.signed_at.isoformat(),
        "reason": report.amendment_reason and [{"text": report.amendment_reason}],
        "agent": [{"type": attester, "who": _to(signature.signer.id), "onBehalfOf": _to(report.clinic.id)}],
        "entity": [{"role": "source", "what": frozen}],
    }


def _device_id(report: Report, model: str | None) -> UUID:
    return uuid5(NAMESPACE, f"{report.software} {model}")


def _device(report: Report, model: str | None) -> Json:
    versions = {"software": report.software, "model": model}
    return _resource(
        "Device",
        _device_id(report, model),
        deviceName=[{"name": "Grasp Rehab", "type": "user-friendly-name"}],
        version=[{"type": {"text": kind}, "value": value} for kind, value in versions.items() if value],
        note=[{"text": str(wording.STANDING)}],
    )


def _encounter(report: Report, session: ReportedSession) -> Json:
    day = session.date.isoformat()
    # Whether the patient was admitted or came from home is not recorded.
    setting = {"class": {"system": f"{HL7}v3-NullFlavor", "code": "UNK"}}
    patient, period = _to(report.patient.id), {"start": day, "end": day}
    return _resource("Encounter", session.id, status="finished", subject=patient, period=period, **setting)


def _procedure(report: Report, visit: Visit) -> Json:
    exercise = visit.exercise
    code = exercise.name if exercise.name in StandardExercise.values else "exercise"
    return _resource(
        "Procedure",
        exercise.id,
        status="not-done" if exercise.count.reason == Reason.UNABLE and not exercise.attempts else "completed",
        code=_concept(str(code)) | {"text": wording.exercise_label(exercise.name)},
        subject=_to(report.patient.id),
        encounter=_to(visit.session.id),
        performedDateTime=visit.session.date.isoformat(),
        bodySite=[_hand(exercise.side)],
        note=[{"text": wording.conditions_text(visit.session)}],
    )


def _measured(report: Report, point: Point) -> Json:
    session, exercise, quantity = point.visit.session, point.visit.exercise, point.quantity
    title = f"{quantity.title}, {wording.exercise_label(exercise.name)}, {wording.hand_label(exercise.side).lower()}"
    return _observation(
        report,
        uuid5(exercise.id, quantity.code),
        code=_concept(quantity.code) | {"text": title},
        partOf=[_to(exercise.id)],
        encounter=_to(session.id),
        effectiveDateTime=session.date.isoformat(),
        bodySite=_hand(exercise.side),
        method={"text": "Single-camera video" + (", estimate" if quantity.estimate else "")},
        device=_to(_device_id(report, exercise.model)),
        note=[{"text": caution} for caution in point.cautions],
        component=list(_components(exercise, quantity, point.figure)),
        **_value(point.figure.value, quantity.ucum, point.figure.reason),
    )


def _components(exercise: ReportedExercise, quantity: Quantity, figure: Spread) -> Iterator[Json]:
    parts: dict[str, tuple[float | None, str]] = {}
    if quantity.has_range and figure.n:
        parts = {"lowest": (figure.low, quantity.ucum), "highest": (figure.high, quantity.ucum)}
        parts["n"] = figure.n, "{repetitions}"
    elif quantity is SUCCESS:
        parts = {"attempts": (exercise.attempts, "{attempts}"), "prescribed": (exercise.prescribed, "{repetitions}")}
    return ({"code": _concept(code), **_value(*part)} for code, part in parts.items() if part[0] is not None)


def _typed(report: Report, score: ReportedScore) -> Json:
    instrument = Instrument(score.instrument)
    loinc = LOINC_SCORES.get((instrument, score.side))
    site = _hand(score.side) if score.side in HANDS else {"text": "Both hands"}
    if score.finger:
        site["text"] += f", {Finger(score.finger).label.lower()}"
    return _observation(
        report,
        score.id,
        code=_concept(instrument, {"system": LOINC, "code": loinc} if loinc else None),
        effectiveDateTime=score.date.isoformat(),
        bodySite=site,
        method={"text": "Typed in by a clinician"},
        **_value(score.value, SCALES[instrument].ucum, Reason.UNABLE),
    )


def _observation(report: Report, key: UUID, **fields: Any) -> Json:
    therapy = {"coding": [{"system": f"{HL7}observation-category", "code": "therapy"}]}
    patient = _to(report.patient.id)
    return _resource("Observation", key, status=status_of(report), category=[therapy], subject=patient, **fields)


def _value(value: float | None, ucum: str, reason: Reason | None = None) -> Json:
    if value is None:
        coding = {"system": f"{HL7}data-absent-reason", "code": ABSENT.get(reason, "unknown") if reason else "unknown"}
        return {"dataAbsentReason": {"coding": [coding], "text": wording.reason_text(reason)}}
    return {"valueQuantity": {"value": round(value, DECIMALS), "unit": ucum.strip("{}"), "system": UCUM, "code": ucum}}


def _code_system() -> Json:
    definitions = {quantity.code: str(quantity.definition) for quantity in QUANTITIES}
    return {
        "resourceType": "CodeSystem",
        "id": str(NAMESPACE),
        "url": LOCAL,
        "name": "GraspRehab",
        "status": "active",
        "caseSensitive": True,
        "content": "complete",
        "concept": [
            {"code": code, "display": str(display), "definition": definitions.get(code)}
            for code, display in LOCAL_CODES.items()
        ],
    }


def _resource(kind: str, key: UUID, **fields: Any) -> Json:
    identifier = {"system": "urn:ietf:rfc:3986", "value": key.urn}
    return {"resourceType": kind, "id": str(key), "identifier": [identifier], **fields}


def _to(key: UUID) -> Json:
    return {"reference": key.urn}


def _concept(code: str, standard: Json | None = None) -> Json:
    display = str(LOCAL_CODES[code])
    return {"coding": [standard, {"system": LOCAL, "code": code, "display": display}], "text": display}


def _hand(side: str) -> Json:
    coding = [{"system": SNOMED, "code": HANDS[side]}] if side in HANDS else []
    return {"coding": coding, "text": wording.hand_label(side)}


def _pruned(data: Any) -> Any:
    """FHIR allows no null, and no empty text, list or object."""
    if isinstance(data, dict):
        data = {key: kept for key, value in data.items() if (kept := _pruned(value)) is not None}
    elif isinstance(data, list):
        data = [kept for value in data if (kept := _pruned(value)) is not None]
    return None if data in ("", [], {}) else data
