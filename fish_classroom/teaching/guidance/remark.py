"""What the guide says about the table, with what it lights up."""

from collections.abc import Iterable
from dataclasses import dataclass

from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.spots import Spot


@dataclass(frozen=True)
class Remark:
    """One or two sentences, and the spots of the table to light up."""

    sentences: Sentences
    lit: frozenset[Spot] = frozenset()
    gist: Message | None = None
    """Of the advice for an easy choice: the sentence that can stand alone."""


def says(*sentences: Message, lit: Iterable[Spot] = ()) -> Remark:
    return Remark(sentences, frozenset(lit))
