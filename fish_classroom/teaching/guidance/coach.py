"""What a game's coach can say. It is given the mover's view, so it cannot peek."""

from collections.abc import Sequence
from dataclasses import dataclass
from enum import StrEnum
from typing import Protocol

from fish_classroom.games.protocol import C_contra, Event, Level, Skill, V_contra
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.question import Question
from fish_classroom.teaching.guidance.remark import Remark
from fish_classroom.teaching.guidance.spots import Spot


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


class Coach(Protocol[C_contra, V_contra]):
    def label(self, choice: C_contra, names: Names) -> Message:
        """A choice in two to five words, as on a button."""

    def position(self, view: V_contra, names: Names) -> Sentences:
        """The mover's cards and the table, for the command line."""

    def odds(self, view: V_contra, names: Names, level: Level) -> Sentences:
        """Every chance, for the command line."""

    def advice(self, view: V_contra, names: Names, level: Level) -> Remark:
        """The suggestion and its true reason. The id of its last sentence names the kind of reason."""

    def hints(self, view: V_contra, names: Names, level: Level) -> tuple[Remark, ...]:
        """Where to look; what to count; the move and its reason. A forced move needs one."""

    def origin(self, view: V_contra, about: Spot, names: Names, level: Level) -> tuple[Remark, ...]:
        """Where a number on the screen comes from."""

    def thought(self, view: V_contra, choice: C_contra, skill: Skill, names: Names) -> Message:
        """A computer player's one sentence. It gives away no hidden card."""

    def judge(self, view: V_contra, choice: C_contra, names: Names, level: Level) -> Judgement: ...

    def why(self, view: V_contra, choice: C_contra, level: Level) -> Question | None:
        """For a choice whose reason can be read off the level's picture."""

    def luck(self, view: V_contra, choice: C_contra, events: Sequence[Event]) -> Luck:
        """How the outcome compares with what the choice could expect."""
