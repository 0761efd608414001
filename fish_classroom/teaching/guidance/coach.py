"""What a game's coach can say. It is given the mover's view, so it cannot peek."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, Protocol

from fish_classroom.games.protocol import Skill
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.chance import Level


@dataclass(frozen=True)
class Remark:
    """One or two sentences, and the spots of the table to light up (see `spots`)."""

    sentences: Sentences
    lit: frozenset[str] = frozenset()


class Quality(StrEnum):
    GOOD = "good"
    CLOSE = "close"
    POOR = "poor"


class Luck(StrEnum):
    GOOD = "good"
    PLAIN = "plain"
    BAD = "bad"


@dataclass(frozen=True)
class Judgement:
    """A choice weighed before its outcome is known."""

    quality: Quality
    weight: float
    """How much the choice mattered. Comparable only within one game."""
    reason: Sentences


class Coach(Protocol):
    def label(self, choice: Any, names: Names) -> Message:
        """A choice in two to five words, as on a button."""

    def position(self, view: Any, names: Names) -> Sentences:
        """The mover's cards and the table, for the command line."""

    def odds(self, view: Any, names: Names, level: Level) -> Sentences:
        """Every chance, for the command line."""

    def advice(self, view: Any, names: Names, level: Level) -> Remark:
        """The suggestion, then its true reason."""

    def hints(self, view: Any, names: Names, level: Level) -> tuple[Remark, Remark, Remark]:
        """Where to look; what to count; the move and its reason."""

    def origin(self, view: Any, topic: Any, names: Names, level: Level) -> tuple[Remark, ...]:
        """Where a number on the screen comes from. The topic is a spot or a choice."""

    def thought(self, view: Any, choice: Any, skill: Skill, names: Names) -> Message:
        """A computer player's one sentence. It gives away no hidden card."""

    def judge(self, view: Any, choice: Any, names: Names, level: Level) -> Judgement: ...

    def luck(self, view: Any, choice: Any, events: Sequence[Any]) -> Luck:
        """How the outcome compares with what the choice could expect."""
