"""A puzzle as plain data, for the screen and for paper."""

from collections.abc import Callable, Hashable, Iterable
from dataclasses import KW_ONLY, dataclass, replace
from random import Random
from typing import Generic, NamedTuple

from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, Event, Game, P, P_co, Position, Skill, SomeCard, V, V_co
from fish_classroom.language.message import Message, Sentences
from fish_classroom.teaching.guidance.advice import Odds
from fish_classroom.teaching.guidance.heap import Heap
from fish_classroom.teaching.guidance.presenter import Presenter
from fish_classroom.teaching.guidance.question import Answer, Question
from fish_classroom.teaching.guidance.remark import Remark
from fish_classroom.teaching.guidance.steps import Aid, Shown, Sight
from fish_classroom.teaching.ideas import Idea

DIFFICULTIES = range(3)


@dataclass(frozen=True)
class Puzzle(Generic[P_co, V_co]):
    """A question, and the table or the heaps that it is about."""

    rule: str
    question: Question
    gist: object
    """All that the answer depends on, as numbers and strings. Puzzles with one gist are one question."""
    shown: Shown[P_co] | None = None
    aid: Aid | None = None
    """What stands beside the table. A puzzle can be solved from the two."""
    spread: tuple[SomeCard, ...] = ()
    """Cards laid out in place of the table. Their spots are those of a row."""
    odds: Odds[V_co] | None = None
    """As much of the chances as shows while it is asked, unless an aid does. Then all of them show."""
    outcome: Shown[P_co] | None = None
    """The table to show once it is solved, if that is another."""
    heaps: tuple[Heap, ...] = ()
    solved_heaps: tuple[Heap, ...] = ()
    """Those that show why the answer is right, if they are others."""
    unwritten: Sentences = ()
    """Spoken before the question: whatever it needs that the aid or the heaps give only in captions."""

    @property
    def explanation(self) -> Remark:
        return self.question.answers[self.question.right_place].why


def hinted(asks: Sentences, answers: Iterable[Answer], look: Remark, count: Remark) -> Question:
    """A question with three hints: where to look, what to count, and why the right answer is right."""
    question = Question(asks, tuple(answers))
    return replace(question, hints=(look, count, question.answers[question.right_place].why))


class Wish(NamedTuple):
    case: str
    difficulty: int
    whim: Random
    place: int
    """Drawn once. Where real play favours one of the answers, the right one is sought at this place."""


class Difficulty(NamedTuple):
    """The cases that are asked in turn, and the table at which they are looked for."""

    cases: tuple[str, ...]
    players: int = 2
    size: int = 1


@dataclass(frozen=True)
class PuzzleKind(Generic[P, C, V]):
    """The puzzles on one idea."""

    name: str
    idea: Idea
    presenter: Presenter[P, C, V]
    cover: str
    """The rule whose picture stands for this kind."""
    difficulties: tuple[Difficulty, Difficulty, Difficulty]
    _: KW_ONLY
    make: Callable[[Wish], Puzzle[P, V] | None] = lambda wish: None
    """A puzzle of this case, if it needs no table."""
    pose: Callable[[Match[P, C, V], Wish], Puzzle[P, V] | None] = lambda match, wish: None
    """A puzzle about the latest move or the position after it, if there is a clear one of this case."""
    played_by: Skill = Skill.FAIR
    played_with: Game[P, C, V] | None = None
    """The game with another box than its standard one."""
    lesson: str = ""
    """The chance lesson that a wrong answer calls for. Without one, it is the lesson of the puzzle's rule."""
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
    return Shown(position, names, seat, Sight(seat), (None,) * players, event, first_seat=seat)


def shuffled(options: Iterable[Answer], whim: Random) -> tuple[Answer, ...]:
    listed = list(options)
    return tuple(whim.sample(listed, len(listed)))
