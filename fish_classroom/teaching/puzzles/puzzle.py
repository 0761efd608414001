"""A puzzle as plain data, for the screen and for paper."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from enum import Enum, auto
from random import Random
from typing import Any, NamedTuple

from fish_classroom.games.match import Match
from fish_classroom.games.protocol import Game, Skill
from fish_classroom.language.message import Message, Sentences, Words
from fish_classroom.teaching.go_fish.asks import Clue
from fish_classroom.teaching.guidance.coach import Remark
from fish_classroom.teaching.guidance.steps import Shown, Sight

DIFFICULTIES = range(3)


@dataclass(frozen=True)
class Answer:
    """One option: its cards, then its label. Either may be empty."""

    label: Words | int
    why: Remark
    """Why it is right, or why it is not."""
    is_right: bool
    cards: tuple[Any, ...] = ()
    spot: str | None = None
    """A place on the table that gives this answer too."""


def clue_spot(place: int) -> str:
    return f"clue.{place}"


class Aid(Enum):
    """What stands beside the table. A puzzle can be solved from the two."""

    NONE = auto()
    CHANCES = auto()
    DIE = auto()
    CLUES = auto()


@dataclass(frozen=True)
class Puzzle:
    rule: str
    shown: Shown
    question: Sentences
    """The last sentence is the question itself, and can stand alone."""
    options: tuple[Answer, ...]
    look: Remark
    count: Remark
    """The first two hints. The third is the explanation."""
    aid: Aid = Aid.NONE
    clues: tuple[Clue, ...] = ()
    spread: tuple[Any, ...] = ()
    """Cards laid out in place of the table. Their spots are those of a row."""
    view: Any = None
    """For drawing the chances."""
    outcome: Shown | None = None
    """The table to show once it is solved, if that is another."""

    @property
    def answer(self) -> int:
        return next(place for place, option in enumerate(self.options) if option.is_right)

    @property
    def explanation(self) -> Remark:
        return self.options[self.answer].why

    @property
    def hints(self) -> tuple[Remark, Remark, Remark]:
        return self.look, self.count, self.explanation


class Wish(NamedTuple):
    idea: str
    difficulty: int
    whim: Random


class Stage(NamedTuple):
    """One difficulty of a kind: the table that is played, and the ideas that are looked for."""

    players: int
    size: int
    ideas: tuple[str, ...]


@dataclass(frozen=True)
class Kind:
    name: str
    game: Game
    cover: str
    """The rule whose picture stands for this kind."""
    stages: tuple[Stage, Stage, Stage]
    pose: Callable[[Match, Wish], Puzzle | None]
    """A puzzle about the latest move or the position after it, if there is a clear one with this idea."""
    played_by: Skill = Skill.FAIR

    @property
    def title(self) -> Message:
        return Message(f"puzzles.title.{self.name}")


def says(*sentences: Message, lit: Iterable[str] = ()) -> Remark:
    return Remark(sentences, frozenset(lit))


def seen_from(position: Any, seat: int, event: Any = None) -> Shown:
    """The table with the child in this seat, among made-up classmates."""
    players = len(position.scores)
    names = tuple(Message(f"puzzles.player.{(other - seat) % players}") for other in range(players))
    return Shown(position, names, seat, Sight(seat), (None,) * players, event)


def shuffled(options: Iterable[Answer], whim: Random) -> tuple[Answer, ...]:
    listed = list(options)
    return tuple(whim.sample(listed, len(listed)))
