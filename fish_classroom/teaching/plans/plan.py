"""A lesson plan as plain data, for the screen and for paper."""

from dataclasses import dataclass
from enum import Enum, auto
from typing import NamedTuple

from fish_classroom.language.message import Message, Sentences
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


class Talk(NamedTuple):
    """The plan's questions, put to the class."""

    steps: int


@dataclass(frozen=True)
class PlanPart:
    name: str
    minutes: int
    doing: Deskwork | Talk | Exercise
    rule: str
    """The rule whose picture stands for this part."""

    @property
    def is_at_screen(self) -> bool:
        return not isinstance(self.doing, Deskwork | Talk)

    @property
    def title(self) -> Message:
        return Message(f"plans.part.{self.name}.title")

    @property
    def steps(self) -> Sentences:
        """What the class is told."""
        count = self.doing.steps if isinstance(self.doing, Deskwork | Talk) else 1
        return tuple(Message(f"plans.part.{self.name}.step.{step}") for step in range(1, count + 1))

    @property
    def note(self) -> Message:
        """What the teacher is told."""
        figures = {} if isinstance(self.doing, Deskwork | Talk) else self.doing.figures
        return Message(
            f"plans.part.{self.name}.note", **{name: str(value) for name, value in figures.items()}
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
