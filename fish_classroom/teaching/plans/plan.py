"""A lesson plan as plain data, for the screen and for paper."""

from dataclasses import dataclass
from typing import NamedTuple

from fish_classroom.games.protocol import Game
from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.table.setup import Seat, Setup
from fish_classroom.teaching.table.table import Table


class Desk(NamedTuple):
    """Work with paper cards, in so many steps."""

    steps: int


class Talk(NamedTuple):
    """The plan's questions, put to the class."""

    steps: int


class Lesson(NamedTuple):
    id: str


class TeamGame(NamedTuple):
    """Two teams play the first turns of a real deal, with open cards."""

    deal_number: int
    turns: int

    def table(self, game: Game) -> Table:
        setup = Setup(game)
        setup.seats, setup.deal_number = [Seat(), Seat()], str(self.deal_number)
        setup.teams, setup.open_hands = True, game.has_secret_hands
        return setup.start()

    def is_played(self, table: Table) -> bool:
        match = table.match
        seats = [turn.before.turn for turn in match.turns] + [match.position.turn]
        passed = sum(seats[place] != seat for place, seat in enumerate(seats[1:]))
        return passed >= self.turns


class Lab(NamedTuple):
    preset: str
    trials: int = 10_000


class Puzzles(NamedTuple):
    kind: str
    number: int


class RealCards(NamedTuple):
    pass


Activity = Desk | Talk | Lesson | TeamGame | Lab | Puzzles | RealCards


@dataclass(frozen=True)
class Part:
    name: str
    minutes: int
    activity: Activity
    rule: str
    """The rule whose picture stands for this part."""

    @property
    def is_at_screen(self) -> bool:
        return not isinstance(self.activity, Desk | Talk)

    @property
    def title(self) -> Message:
        return Message(f"plans.part.{self.name}.title")

    @property
    def steps(self) -> Sentences:
        """What the class is told."""
        count = self.activity.steps if isinstance(self.activity, Desk | Talk) else 1
        return tuple(Message(f"plans.part.{self.name}.step.{step}") for step in range(1, count + 1))

    @property
    def note(self) -> Message:
        """What the teacher is told."""
        figures = self.activity._asdict().items()
        return Message(f"plans.part.{self.name}.note", **{name: str(value) for name, value in figures})

    @property
    def place(self) -> Message:
        return Message("plans.at_screen" if self.is_at_screen else "plans.at_desks", minutes=self.minutes)


@dataclass(frozen=True)
class Plan:
    name: str
    game: Game
    pictures: tuple[str, ...]
    printouts: tuple[str, ...]
    parts: tuple[Part, ...]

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
