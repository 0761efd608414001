"""The parts that a lesson is written in. They hold message ids, and no sentence, pixel or widget."""

from collections.abc import Callable, Hashable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Generic, NamedTuple, Protocol, TypeAlias, TypeVar

from fish_classroom.games.match import Match
from fish_classroom.games.protocol import C, Event, Game, Happening, Level, Move, P, Position, SomeCard, V
from fish_classroom.language.message import Argument, Message, Words
from fish_classroom.teaching.guidance.spots import Spot
from fish_classroom.teaching.guidance.teacher import Teacher
from fish_classroom.teaching.lab.trials import Experiment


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
Truth: TypeAlias = int | Words | tuple[int, ...]

HUNDRED = 100
CHILD = 0
"""The child's seat. Robots take the others."""


def read(fact: Fact[M, Value], match: M) -> Value:
    return fact(match) if callable(fact) else fact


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
class Chances:
    """The table, with the picture of one rung of the ladder."""

    level: Level = Level.POCKET
    shows_reason: bool = False
    before_move: bool = False
    """The picture that the latest move was decided from."""


@dataclass(frozen=True)
class Results:
    """The latest trials, each with the chance that counting gives."""


Figure: TypeAlias = Spread[M] | Dice[M] | Chances | Results


@dataclass(frozen=True)
class Task(Generic[M_contra]):
    """Something that the guide says, and then waits."""

    lines: Lines[M_contra]
    _: KW_ONLY
    lit: Fact[M_contra, Sequence[Spot]] = ()
    show: Figure[M_contra] | None = None
    rule: Fact[M_contra, str] | None = None
    """The rule in play from here on, where no event names it."""


@dataclass(frozen=True)
class Say(Task[M_contra]):
    pass


@dataclass(frozen=True)
class Do(Task[M_contra]):
    """The child makes a move, or its first half. Any click with the same meaning will do."""

    spot: Spot
    _: KW_ONLY
    arrow: bool = False
    wrong: Mapping[Spot, Line[M_contra]] = field(default_factory=dict)
    luck: Move[Hashable] | None = None
    """A whole move, whose roll this one repeats."""
    is_question: bool = False
    """She picks between the spot and those in `wrong`, and that counts as a first try."""


@dataclass(frozen=True)
class Decide(Generic[M]):
    """A move that is read off the match."""

    do: Callable[[M], Do[M]]


@dataclass(frozen=True)
class Touch(Task[M_contra]):
    """The child does the duty that the next held event waits for: she draws, rolls, or answers an ask."""


@dataclass(frozen=True)
class Find(Task[M_contra]):
    """The child clicks every one of the right spots."""

    right: Fact[M_contra, Sequence[Spot]]
    _: KW_ONLY
    otherwise: Line[M_contra]
    because: Line[M_contra] | None = None
    wrong: Mapping[Spot, Line[M_contra]] = field(default_factory=dict)
    arrow: bool = False


class Answer(NamedTuple, Generic[M_contra]):
    value: Truth
    why: Line[M_contra] | None = None
    """A right answer needs none."""
    label: Line[M_contra] | None = None
    """Without one, the value is its own label."""


@dataclass(frozen=True)
class Choose(Task[M_contra]):
    """The right answer is the one whose value is the truth."""

    truth: Fact[M_contra, Truth]
    answers: tuple[Answer[M_contra], ...]


@dataclass(frozen=True)
class Guess(Task[M_contra]):
    """A prediction. None counts as wrong, but the answer is set beside it with the results."""

    labels: tuple[Line[M_contra], ...]
    _: KW_ONLY
    answer: int
    """The place of the label that counting bears out."""


@dataclass(frozen=True)
class Trials(Task[M_contra]):
    """The child runs the experiments side by side, up to a hundred times. Nothing here is staged."""

    experiments: tuple[Callable[[M_contra], Experiment], ...]
    """Each has one bar."""


@dataclass(frozen=True)
class Stage(Generic[M]):
    """New cards on the table. `told` shows the deal itself, event by event."""

    match: Callable[[], M]
    told: bool = False


@dataclass(frozen=True)
class RobotPlays(Generic[C]):
    choice: C
    luck: Move[C] | None = None


@dataclass(frozen=True)
class PauseAfter:
    """Show the move up to this kind of event, and hold the rest back. A new table drops what is held."""

    event: type[Event]


@dataclass(frozen=True)
class PauseOn(PauseAfter):
    """The event itself is shown under the next task's words, so that nothing gives the answer away."""


@dataclass(frozen=True)
class GoOn:
    """Show the events that were held back."""


Part: TypeAlias = Task[M] | Decide[M] | Stage[M] | RobotPlays[C] | PauseAfter | GoOn


@dataclass(frozen=True, eq=False)
class Lesson(Generic[P, C, V]):
    id: str
    """Progress is stored under it, so it never changes."""
    teacher: Teacher[P, C, V]
    title: Message
    picture: str
    rules: tuple[str, ...]
    """Those that it teaches. A chance lesson has none."""
    script: Sequence[Part[Match[P, C, V], C]]
    """Write it as a list: in a tuple, mypy loses the game's types after a starred part."""
    summary: Line[Match[P, C, V]]

    @property
    def game(self) -> Game[P, C, V]:
        return self.teacher.game

    @property
    def is_about_chance(self) -> bool:
        return not self.rules


SomeLesson = Lesson[Position, Hashable, Hashable]
