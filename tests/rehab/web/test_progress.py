from django.db import connection
from django.test.utils import CaptureQueriesContext


def test_more_sessions_take_no_more_queries(pages, patient, session, submit, work, django_assert_num_queries):
    with CaptureQueriesContext(connection) as queries:
        pages.get(patient.get_absolute_url())
    expected = len(queries)
    submit(exercise_name="ball")
    work()
    with django_assert_num_queries(expected):
        shown = pages.get(patient.get_absolute_url()).text
    assert shown.count("Right hand: 2.0</title>") == 2
