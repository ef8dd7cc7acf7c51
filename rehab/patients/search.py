"""Finds patients however their names are typed."""

from django.db.models import Q, QuerySet

from rehab.patients.models import Patient
from rehab.patients.spelling import number_key, words_of

MAX_WORDS = 10


def search(patients: QuerySet[Patient], text: str) -> QuerySet[Patient]:
    """Those who have each word of `text` in their name or record number, in any order."""
    for word in words_of(text)[:MAX_WORDS]:
        patients = patients.filter(Q(name_key__contains=word) | Q(number_key__contains=word))
    return patients


def likely_duplicates(patient: Patient) -> list[Patient]:
    """Others of the clinic who may be the same person.

    They have the record number but for punctuation, or the name in any order and no other year of birth,
    or the very day of birth and a name that is part of the other.
    """
    words = set(words_of(patient.name))
    others = Patient.objects.filter(clinic=patient.clinic_id).exclude(pk=patient.pk)
    number = number_key(patient.record_number)
    candidates = search(others, patient.name) | others.filter(number_key=number)
    if "-" in patient.birth_date:
        candidates |= others.filter(birth_date=patient.birth_date)

    def alike(other: Patient) -> bool:
        theirs = set(other.name_key.split())
        if "-" in other.birth_date and other.birth_date == patient.birth_date:
            return words <= theirs or theirs <= words
        return words == theirs and len({each.birth_date[:4] for each in (patient, other)} - {""}) < 2

    return [other for other in candidates if other.number_key == number or alike(other)]
