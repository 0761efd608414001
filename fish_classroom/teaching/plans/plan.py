"""A lesson plan as plain data, for the screen and for paper."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.chance import Chance
from fish_classroom.teaching.plans.exercises import Exercise


class Per(Enum):
    CLASS = auto()
    GROUP = auto()
    """Of four."""
    CHILD = auto()


class Handout(NamedTuple):
    """A printout that a plan needs, by its name in `printing/printouts.py`, and who gets one."""

    name: str
    per: Per


class Deskwork(NamedTuple):
    """Work with paper cards, in so many steps."""

    steps: int


class DeskTrials(NamedTuple):
    """Each group tries something so many times. In the last step their results are entered."""

    steps: int
    chance: Chance
    tries: int


class Talk(NamedTuple):
    """The plan's questions, put to the class."""

    steps: int


@dataclass(frozen=True)
class PlanPart:
    name: str
    minutes: int
    doing: Deskwork | DeskTrials | Talk | Exercise
    rule: str
    """Where the rule book opens. Its picture stands for the part, unless that has its own."""
    picture: str | None = None
    replaces: tuple[str, ...] = ()
    """Parts of earlier releases, whose saves open here."""

    @property
    def exercise(self) -> Exercise | None:
        return None if isinstance(self.doing, Deskwork | DeskTrials | Talk) else self.doing

    @property
    def is_at_screen(self) -> bool:
        return self.exercise is not None

    @property
    def title(self) -> Message:
        return Message(f"plans.part.{self.name}.title")

    @property
    def steps(self) -> Sentences:
        """What the class is told."""
        count = self.doing.steps if isinstance(self.doing, Deskwork | DeskTrials | Talk) else 1
        return tuple(Message(f"plans.part.{self.name}.step.{step}") for step in range(1, count + 1))

    @property
    def note(self) -> Message:
        """What the teacher is told."""
        return Message(f"plans.part.{self.name}.note")

    @property
    def moral(self) -> Sentences:
        """Said when its game ends, so it must hold whatever the class has chosen."""
        return (
            (Message(f"plans.part.{self.name}.moral"),) if self.exercise and self.exercise.has_moral else ()
        )

    @property
    def place(self) -> Message:
        return Message("plans.at_screen" if self.is_at_screen else "plans.at_desks", minutes=self.minutes)


@dataclass(frozen=True)
class Plan:
    name: str
    game: str
    pictures: tuple[str, ...]
    printouts: tuple[Handout, ...]
    parts: tuple[PlanPart, ...]

    @property
    def title(self) -> Message:
        return Message(f"plans.plan.{self.name}.title")

    @property
    def aim(self) -> Message:
        return Message(f"plans.plan.{self.name}.aim")

    @property
    def minutes(self) -> int:
        return sum(part.minutes for part in self.parts)

    @property
    def screen_minutes(self) -> int:
        return sum(part.minutes for part in self.parts if part.is_at_screen)

    @property
    def timing(self) -> Message:
        return Message("plans.timing", minutes=self.minutes, screen=self.screen_minutes)
