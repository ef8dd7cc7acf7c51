"""Readies the engine before a worker starts, since a job never downloads or chooses anything."""

from collections.abc import Callable

from django.core.management.base import CommandParser

from detection.models import ModelError, mediapipe


def add_device_option(parser: CommandParser) -> None:
    parser.add_argument("--device", choices=["cpu"], default="cpu", help="where the networks run")


def choose(device: str) -> str:
    """Makes the workers use this device, and returns its name."""
    return device.upper()


def fetch_models(warn: Callable[[str], None]) -> None:
    try:
        mediapipe.fetch()
    except ModelError as error:
        warn(f"Videos will play, but cannot be analysed yet. {error}")
