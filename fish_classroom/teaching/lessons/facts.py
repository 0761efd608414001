"""What a lesson reads off its match, and what it can show in place of the table."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Generic, Protocol, TypeAlias, TypeVar

from fish_classroom.games.protocol import Happening, Level, Position, SomeCard
from fish_classroom.language.message import Argument, Message, Sentences
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.guidance.heap import Heap


class Played(Protocol):
    """What can be read off a match of either game."""

    @property
    def position(self) -> Position: ...

    def happenings(self) -> Iterator[Happening[Position]]: ...


M = TypeVar("M", bound=Played)
"""A game's own type of match."""
M_contra = TypeVar("M_contra", bound=Played, contravariant=True)
"""A part that only reads a `Played` fits the lessons of both games."""
Value = TypeVar("Value")

Fact: TypeAlias = Callable[[M], Value] | Value
"""A value, or the way to read it off the match. A move is in the match even while its events are held."""
Line: TypeAlias = Fact[M, Message]
Lines: TypeAlias = Line[M] | tuple[Line[M], ...]

CHILD = 0
"""The child's seat. Robots take the others."""


def read(fact: Fact[M, Value], match: M) -> Value:
    return fact(match) if callable(fact) else fact


def read_lines(lines: Lines[M], match: M) -> Sentences:
    return tuple(read(line, match) for line in (lines if isinstance(lines, tuple) else (lines,)))


def told(id: str, /, **facts: Fact[M, Argument]) -> Line[M]:
    """A message whose arguments are read off the match."""
    return lambda match: Message(
        id, **{name: fact(match) if callable(fact) else fact for name, fact in facts.items()}
    )


@dataclass(frozen=True)
class Spread(Generic[M_contra]):
    """Cards laid face up in place of the table. Their spots are those of a row."""

    caption: Message
    cards: Fact[M_contra, Sequence[SomeCard]]


@dataclass(frozen=True)
class Dice(Generic[M_contra]):
    """Faces of the die in place of the table. Their spots are those of a row."""

    caption: Message
    faces: Fact[M_contra, Sequence[int]]


@dataclass(frozen=True)
class Heaps:
    """Heaps of cards to count, in place of the table."""

    heaps: tuple[Heap, ...]
    lit: tuple[int, ...] = ()
    """By their places."""
    solved: "Heaps | None" = None
    """What takes their place once she has answered."""


@dataclass(frozen=True)
class Chances:
    """The table, with the picture of the chances at one level."""

    level: Level = Level.SCALES
    shows_reason: bool = False
    """Without it, the crab holds the scales until she has answered."""
    stays_held: bool = False
    """Whether it goes on holding them after her answer, because a later step asks which way they tip."""
    before_move: bool = False
    """Whether it is the picture that the latest move was decided from."""
    help: Help = Help.ALL
    """A lesson that only counts cards leaves the scales out."""


@dataclass(frozen=True)
class Results:
    """The latest trials, each with the chance that counting gives."""


Figure: TypeAlias = Spread[M] | Dice[M] | Heaps | Chances | Results
