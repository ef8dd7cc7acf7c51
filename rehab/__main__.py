"""The `rehab` command. Django's own commands work too, but are not listed."""

import ast
import os
import sys
from importlib.metadata import version
from pathlib import Path

from django.core.management import execute_from_command_line, find_commands, load_command_class

from rehab import home

MANAGEMENT = Path(__file__).parent / "ops" / "management"

# These use the engine alone, so they start without Django's settings, a database or a data folder.
ENGINE_COMMANDS = {"analyze", "lab"}


def main() -> None:
    argv = ["rehab", *sys.argv[1:]]
    match argv[1:]:
        case [] | ["help" | "--help" | "-h"]:
            print(usage())
        case ["--version"]:
            print(version("grasp-rehab"))
        case [name, *_] if name in ENGINE_COMMANDS:
            command = load_command_class("rehab.ops", name)
            command.requires_system_checks = []
            command.run_from_argv(argv)
        case _:
            home.prepare()
            os.environ["DJANGO_SETTINGS_MODULE"] = "rehab.settings"
            execute_from_command_line(argv)


def usage() -> str:
    commands = "\n".join(f"  {name:10}{summary(name)}" for name in sorted(find_commands(str(MANAGEMENT))))
    return f"usage: rehab COMMAND [options]\n\n{commands}\n\n`rehab COMMAND --help` lists a command's options."


def summary(command: str) -> str:
    """The first line of a command's docstring, read without the cost of importing the command."""
    source = (MANAGEMENT / "commands" / f"{command}.py").read_text(encoding="utf-8")
    return (ast.get_docstring(ast.parse(source)) or "").partition("\n")[0]


if __name__ == "__main__":
    main()
