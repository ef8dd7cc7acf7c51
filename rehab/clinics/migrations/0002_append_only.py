"""Has the database itself refuse to change or delete a line of the audit log."""

from typing import Any

from django.db import migrations

REFUSAL = "'The audit log is append-only.'"
TRIGGERS = {
    "sqlite": [
        f"CREATE TRIGGER audit_no_{verb} BEFORE {verb} ON clinics_event BEGIN SELECT RAISE(ABORT, {REFUSAL}); END"
        for verb in ("update", "delete")
    ],
    "postgresql": [
        "CREATE OR REPLACE FUNCTION audit_refuse() RETURNS trigger LANGUAGE plpgsql AS"
        f" $$ BEGIN RAISE integrity_constraint_violation USING MESSAGE = {REFUSAL}; END $$",
        "CREATE TRIGGER audit_no_change BEFORE UPDATE OR DELETE ON clinics_event FOR EACH ROW EXECUTE FUNCTION audit_refuse()",
    ],
}


def protect(apps: Any, editor: Any) -> None:
    for statement in TRIGGERS[editor.connection.vendor]:
        editor.execute(statement)


class Migration(migrations.Migration):
    dependencies = [("clinics", "0001_initial")]
    operations = [migrations.RunPython(protect)]
