import fcntl

from django.core.management import call_command

from rehab import home


def migrate() -> None:
    """Brings the database up to date. Commands that start together take turns."""
    with (home.DATA_DIR / "migrate.lock").open("w") as lock:
        fcntl.flock(lock, fcntl.LOCK_EX)
        call_command("migrate", verbosity=0, interactive=False, skip_checks=True)
