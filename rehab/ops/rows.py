"""The database's rows as lines of JSON. Those of an older version are read in their own schema, and then migrated."""

import datetime
from collections.abc import Iterator
from contextlib import contextmanager
from typing import IO, Any

from django.apps import apps
from django.core import serializers
from django.core.management.color import no_style
from django.core.serializers import jsonl
from django.core.serializers.json import DjangoJSONEncoder
from django.db import connection, transaction
from django.db.migrations.executor import MigrationExecutor
from django.db.migrations.recorder import MigrationRecorder

from rehab.ops.integrity import named_files

# What migrating makes anew, who is signed in, and work in progress.
LEFT_OUT = {
    *("auth.Permission", "contenttypes.ContentType", "sessions.Session"),
    *("analysis.Process", "analysis.Step", "analysis.Task"),
}

type Schema = set[tuple[str, str]]  # The app and name of each applied migration.


class _ExactEncoder(DjangoJSONEncoder):
    def default(self, o: Any) -> Any:
        """Django's own drops the microseconds, on which the order of rows can depend."""
        return o.isoformat() if isinstance(o, datetime.datetime) else super().default(o)


def current_schema() -> Schema:
    return set(MigrationRecorder(connection).applied_migrations())


def dump(text: IO[str]) -> set[str]:
    """Returns the files that these rows name."""
    models = [model for model in apps.get_models() if model._meta.label not in LEFT_OUT]
    with _one_moment():
        rows = (*model._base_manager.order_by("pk").iterator() for model in models)
        serializers.serialize("jsonl", rows, stream=text, cls=_ExactEncoder)
        return named_files(models)


@contextmanager
def loaded(text: IO[str], schema: Schema) -> Iterator[None]:
    """Fills an empty, migrated database. The rows are kept only if the block, which sees them, ends well."""
    executor = MigrationExecutor(connection)
    every = executor.migration_plan(executor.loader.graph.leaf_nodes(), clean_start=True)
    newer = [each for each, _ in every if (each.app_label, each.name) not in schema]
    # SQLite changes a schema inside a transaction only if its key checks were switched off before.
    with connection.constraint_checks_disabled(), transaction.atomic():
        state = executor.migrate([], plan=[(each, True) for each in reversed(newer)])
        models = state.apps

        class Deserializer(jsonl.Deserializer):
            _get_model_from_node = staticmethod(models.get_model)

        for row in Deserializer(text):
            row.save()
        connection.check_constraints()
        with connection.cursor() as cursor:
            for statement in connection.ops.sequence_reset_sql(no_style(), models.get_models()):
                cursor.execute(statement)
        executor.migrate([], plan=[(each, False) for each in newer], state=state)
        yield


@contextmanager
def _one_moment() -> Iterator[None]:
    """Shows the database as it is now, and holds up no writer. On SQLite, `atomic` would take the write lock."""
    with connection.cursor() as cursor:
        cursor.execute("BEGIN" if connection.vendor == "sqlite" else "BEGIN ISOLATION LEVEL REPEATABLE READ")
        try:
            yield
        finally:
            cursor.execute("COMMIT")
