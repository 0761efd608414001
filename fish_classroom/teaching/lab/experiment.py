"""What an experiment of the lab is made of."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, NamedTuple

from fish_classroom.language.message import Message, Sentences, Words
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.chance import Chance


class Kind(StrEnum):
    FLIP = "flip"
    DIE = "die"
    ASK = "ask"
    RACE = "race"

    @property
    def heading(self) -> Message:
        return Message(f"lab.title.{self}")


class Bar(NamedTuple):
    """Something that may happen in a trial."""

    label: Words
    chance: Chance | None
    """None where nobody can work it out."""
    cards_won: int = 0
    """By each hit, where that is what matters."""


class Trial(NamedTuple):
    hits: tuple[int, ...]
    """The bars that it adds to."""
    seen: Any
    """What came out: a card, a face, every hand, or every pair of scores."""


@dataclass(frozen=True)
class Experiment:
    kind: Kind
    opening: Sentences
    """What one trial is. The last sentence asks for the guess."""
    bars: tuple[Bar, ...]
    trials: Callable[[Random], Iterator[Trial | None]]
    """Endless. None is a pause inside a slow trial."""
    guessed_bar: int | None
    """The guess is this bar's hits in ten trials. With None, the guess is the bar that will do best."""
    lesson: Message
    """Said once there are enough trials."""
    view: Any = None
    names: Names = ()
    animal: int = 0
