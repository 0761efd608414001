"""A puzzle's table, cut down for paper."""

from collections.abc import Sequence
from typing import NamedTuple

from fish_classroom.games.protocol import SomeCard
from fish_classroom.language.message import Message


class Excerpt(NamedTuple):
    """What a child needs to see: rows of cards under their captions, sentences, and die faces."""

    rows: Sequence[tuple[Message, Sequence[SomeCard]]] = ()
    lines: Sequence[Sequence[Message]] = ()
    faces: Sequence[int] = ()
