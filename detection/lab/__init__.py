"""Training and scoring the detector. Needs the `lab` extra."""

import detection.models  # noqa: F401  Switches off the libraries' reporting before any module here imports them.
