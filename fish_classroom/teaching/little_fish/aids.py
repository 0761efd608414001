"""What stands beside a Little Fish table in a puzzle."""

from dataclasses import dataclass

from fish_classroom.games.little_fish.view import View
from fish_classroom.teaching.guidance.steps import Aid


@dataclass(frozen=True)
class DieFaces(Aid):
    """The six faces, to count."""

    die: tuple[int, ...]


@dataclass(frozen=True)
class NextFlip(Aid):
    view: View


class Rival(Aid):
    """The robot that every racer plays against."""
