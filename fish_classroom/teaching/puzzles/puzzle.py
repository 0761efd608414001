"""A puzzle as plain data, for the screen and for paper."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import dataclass, replace
from random import Random
from typing import Generic, NamedTuple

from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, Event, Game, Level, P, P_co, Position, Skill, SomeCard, V, V_co
from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.presenter import Presenter
from fish_classroom.teaching.guidance.question import Answer, Question
from fish_classroom.teaching.guidance.remark import Remark
from fish_classroom.teaching.guidance.steps import Aid, Shown, Sight

DIFFICULTIES = range(3)


@dataclass(frozen=True)
class Puzzle(Generic[P_co, V_co]):
    """A question, and the table that it is about."""

    rule: str
    shown: Shown[P_co]
    question: Question
    aid: Aid | None = None
    """What stands beside the table. A puzzle can be solved from the two."""
    spread: tuple[SomeCard, ...] = ()
    """Cards laid out in place of the table. Their spots are those of a row."""
    view: V_co | None = None
    """For drawing the chances. They take the place of an aid once the puzzle is solved."""
    level: Level = Level.SCALES
    outcome: Shown[P_co] | None = None
    """The table to show once it is solved, if that is another."""

    @property
    def explanation(self) -> Remark:
        return self.question.answers[self.question.right_place].why


def hinted(asks: Sentences, answers: Iterable[Answer], look: Remark, count: Remark) -> Question:
    """A question with three hints: where to look, what to count, and why the right answer is right."""
    question = Question(asks, tuple(answers))
    return replace(question, hints=(look, count, question.answers[question.right_place].why))


class Wish(NamedTuple):
    idea: str
    difficulty: int
    whim: Random


class Difficulty(NamedTuple):
    """The table that is played, and the ideas that are looked for."""

    players: int
    size: int
    ideas: tuple[str, ...]


@dataclass(frozen=True)
class PuzzleKind(Generic[P, C, V]):
    name: str
    presenter: Presenter[P, C, V]
    cover: str
    """The rule whose picture stands for this kind."""
    difficulties: tuple[Difficulty, Difficulty, Difficulty]
    pose: Callable[[Match[P, C, V], Wish], Puzzle[P, V] | None]
    """A puzzle about the latest move or the position after it, if there is a clear one with this idea."""
    played_by: Skill = Skill.FAIR
    needs_odds: bool = False
    pictures: tuple[str, ...] = ()
    """For the menu, where the rule's picture already stands for another kind."""

    @property
    def game(self) -> Game[P, C, V]:
        return self.presenter.game

    @property
    def title(self) -> Message:
        return Message(f"puzzles.title.{self.name}")


SomePuzzle = Puzzle[Position, Hashable]
SomePuzzleKind = PuzzleKind[Position, Hashable, Hashable]


def seen_from(position: P, seat: int, event: Event | None = None) -> Shown[P]:
    """The table with the child in this seat, among made-up classmates."""
    players = len(position.scores)
    names = tuple(Message(f"puzzles.player.{(other - seat) % players}") for other in range(players))
    return Shown(position, names, seat, Sight(seat), (None,) * players, event)


def shuffled(options: Iterable[Answer], whim: Random) -> tuple[Answer, ...]:
    listed = list(options)
    return tuple(whim.sample(listed, len(listed)))
