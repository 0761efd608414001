"""A puzzle's table, cut down for paper."""

from collections.abc import Callable, Sequence
from typing import NamedTuple

from fish_classroom.drawing.geometry import Rect
from fish_classroom.drawing.sheet import Sheet
from fish_classroom.games.protocol import SomeCard
from fish_classroom.language.message import Message


class Excerpt(NamedTuple):
    """What a child needs to see: rows of cards under their captions, sentences, and die faces."""

    rows: Sequence[tuple[Message, Sequence[SomeCard]]] = ()
    lines: Sequence[Sequence[Message]] = ()
    faces: Sequence[int] = ()
    picture: Callable[[Sheet, Rect], None] | None = None
    """Draws what the task is decided from. Such a task needs a tall place."""
