"""The data folder: the database, the queue, the secret key and the stored files."""

import os
import secrets
from contextlib import suppress
from functools import cache
from pathlib import Path
from tempfile import NamedTemporaryFile

from platformdirs import user_data_path

PACKAGE_DIR = Path(__file__).parent
DATA_DIR = Path(os.environ.get("REHAB_DATA_DIR") or user_data_path("grasp-rehab")).expanduser().absolute()

# On the same disk as the stored files, so that storing a finished upload is a rename.
SCRATCH_DIR = DATA_DIR / "scratch"
SECRET_KEY_FILE = DATA_DIR / "secret-key"


def prepare() -> None:
    """Creates the folder, and keeps whatever this process and its children write from other accounts."""
    os.umask(0o077)
    SCRATCH_DIR.mkdir(parents=True, exist_ok=True)


@cache
def secret_key() -> str:
    if given := os.environ.get("REHAB_SECRET_KEY"):  # For machines that share no data folder.
        return given
    if not SECRET_KEY_FILE.exists():
        # A link appears whole or not at all, so processes that start together agree on one key.
        with NamedTemporaryFile("w", dir=DATA_DIR) as draft, suppress(FileExistsError):
            draft.write(secrets.token_urlsafe(48))
            draft.flush()
            SECRET_KEY_FILE.hardlink_to(draft.name)
    return SECRET_KEY_FILE.read_text()
