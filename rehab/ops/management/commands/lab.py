"""Train, tune and compare hand detectors. It works on folders, with no database."""

from argparse import REMAINDER, ArgumentParser, RawDescriptionHelpFormatter
from importlib import import_module
from typing import Any

from django.core.management.base import BaseCommand, CommandError, CommandParser

from detection.models import ModelError
from detection.video import VideoError

# Each is a module of `detection.lab.commands`, with `add_arguments(parser)` and `run(**options)`.
# Only the chosen one is imported: most need PyTorch, which is optional and slow to load.
ACTIONS = {
    "tune": "fine-tune our detector on a clinic's labelled frames, and compare it with the current one",
    "dataset": "check and count a labelled data set, or convert it",
    "evaluate": "score a detector or tracker on a data set, with tables and a plot",
    "prepare": "make training data from the footage and the phantom",
    "mine": "add to that data what a trained detector finds, and what it gets wrong",
    "train": "train our detector, or carry on a run that was stopped",
    "export": "write a run's weights as an INT8 OpenVINO model",
    "grip": "fit the reading of a grip from the landmark model's features",
    "methods": "list the published methods and ours, with their parameter counts",
    "fit": "train a published method by name, or carry on a run that was stopped",
    "run": "find or follow the hands in a picture or video with any method",
    "compare": "train a reduced model of each family, and score them beside ours",
}


class Command(BaseCommand):
    help = __doc__

    def add_arguments(self, parser: ArgumentParser) -> None:
        parser.formatter_class = RawDescriptionHelpFormatter
        parser.epilog = "actions:\n" + "\n".join(f"  {name:10}{summary}" for name, summary in ACTIONS.items())
        parser.add_argument("action", choices=ACTIONS, metavar="ACTION")
        parser.add_argument("rest", nargs=REMAINDER, metavar="...", help="`rehab lab ACTION --help` lists these")

    def handle(self, *, action: str, rest: list[str], **_: Any) -> None:
        parser = CommandParser(
            prog=f"rehab lab {action}",
            description=ACTIONS[action],
            called_from_command_line=self._called_from_command_line,  # type: ignore[attr-defined]
        )
        try:
            command = import_module(f"detection.lab.commands.{action}")
            command.add_arguments(parser)
            command.run(**vars(parser.parse_args(rest)))
        except ModuleNotFoundError as error:
            raise CommandError(f'This needs {error.name}. In the checkout, run: pip install ".[lab]"') from error
        except (OSError, ValueError, ModelError, VideoError) as error:
            raise CommandError(error) from error
