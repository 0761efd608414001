"""The verbs of `fish-classroom class`."""

import json
import sys
from argparse import Namespace
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from fish_classroom.classroom.class_list import ClassList
from fish_classroom.games.errors import RecordError
from fish_classroom.language.catalog import translate
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.problems import problem
from fish_classroom.terminal import BAD_INPUT, print_safely


class Verb(NamedTuple):
    run: Callable[[Namespace], int]
    """Takes the options `lang`, `json` and `path`, and gives the exit status."""
    help: str
    path: str = ""
    """What the help calls its one argument, if it has one."""


def _refuse(path: Path, why: Message, language: str) -> int:
    print_safely(translate(Message("record.refused", file=str(path), why=why), language), sys.stderr)
    return BAD_INPUT


def _read(options: Namespace) -> int:
    try:
        names = ClassList.from_file(options.path).names
    except RecordError as error:
        return _refuse(options.path, problem(error), options.lang)
    print_safely(json.dumps({"names": names}) if options.json else "\n".join(names), sys.stdout)
    return 0


VERBS = {
    "read": Verb(_read, "Print the names in a class list. Nothing is stored.", "LIST"),
}
