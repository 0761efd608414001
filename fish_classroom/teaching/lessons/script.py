"""The parts that a lesson is written in. They hold message ids, and no sentence, pixel or widget."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import KW_ONLY, dataclass, field
from random import Random
from typing import Any, NamedTuple, TypeAlias, TypeVar

from fish_classroom.games.match import Match
from fish_classroom.games.protocol import Game
from fish_classroom.language.message import Message
from fish_classroom.teaching.guidance.chance import Chance

Value = TypeVar("Value")
Fact: TypeAlias = Value | Callable[[Match], Value]
"""A value, or the way to read it off the match. A move is in the match even while its events are held."""
Line: TypeAlias = Fact[Message]
Lines: TypeAlias = Line | tuple[Line, ...]

CHILD = 0
"""The child's seat. Robots take the others."""


def read(fact: Fact[Value], match: Match) -> Value:
    return fact(match) if callable(fact) else fact


def told(id: str, /, **facts: Any) -> Line:
    """A message whose arguments are read off the match."""
    return lambda match: Message(id, **{name: read(fact, match) for name, fact in facts.items()})


@dataclass(frozen=True)
class Spread:
    """Cards laid face up in place of the table. Their spots are those of a row."""

    caption: Message
    cards: Fact[Sequence[Any]]


@dataclass(frozen=True)
class Dice:
    """Faces of the die in place of the table. Their spots are those of a row."""

    caption: Message
    faces: Fact[Sequence[int]]


@dataclass(frozen=True)
class Chances:
    """The table, with its chances beside it."""


@dataclass(frozen=True)
class Results:
    """The latest trials, each with the chance that counting gives."""


Figure = Spread | Dice | Chances | Results


@dataclass(frozen=True)
class Task:
    """Something that the guide says, and then waits."""

    lines: Lines
    _: KW_ONLY
    lit: Fact[Sequence[str]] = ()
    show: Figure | None = None
    rule: Fact[str] | None = None
    """The rule in play from here on, where no event names it."""


@dataclass(frozen=True)
class Say(Task):
    pass


@dataclass(frozen=True)
class Do(Task):
    """The child makes a move, or its first half. Any click with the same meaning will do."""

    spot: str
    _: KW_ONLY
    arrow: bool = False
    wrong: Mapping[str, Line] = field(default_factory=dict)
    luck: Any = None
    """A whole move, whose roll this one repeats."""


@dataclass(frozen=True)
class TryForbidden(Do):
    """The child tries what the rules forbid, and hears their answer."""


@dataclass(frozen=True)
class Find(Task):
    """The child clicks every one of the right spots."""

    right: Fact[Sequence[str]]
    _: KW_ONLY
    because: Line
    otherwise: Line
    wrong: Mapping[str, Line] = field(default_factory=dict)
    arrow: bool = False


class Answer(NamedTuple):
    value: Any
    why: Line
    label: Line | None = None
    """Without one, the value is its own label."""


@dataclass(frozen=True)
class Choose(Task):
    """The right answer is the one whose value is the truth."""

    truth: Fact[Any]
    answers: tuple[Answer, ...]


@dataclass(frozen=True)
class Guess(Task):
    """A prediction. None is wrong: the trials that follow show how it was."""

    labels: tuple[Line, ...]


class Outcome(NamedTuple):
    hit: bool
    card: Any = None
    die: int | None = None


@dataclass(frozen=True)
class Experiment:
    label: Line
    trials: Callable[[Match, Random], Iterator[Outcome]]
    chance: Callable[[Match], Chance]
    cards_won: int = 0
    """By each hit, where that is what matters."""


@dataclass(frozen=True)
class Trials(Task):
    """The child runs the experiments side by side, up to a hundred times. Nothing here is staged."""

    experiments: tuple[Experiment, ...]


@dataclass(frozen=True)
class Stage:
    """New cards on the table. `told` has the guide tell the deal, event by event."""

    match: Callable[[], Match]
    told: bool = False


@dataclass(frozen=True)
class RobotPlays:
    choice: Any
    luck: Any = None


@dataclass(frozen=True)
class PauseAfter:
    """Tell the move up to this kind of event, and hold the rest back until `GoOn`."""

    event: type


@dataclass(frozen=True)
class PauseOn(PauseAfter):
    """The event itself is shown under the next task's words, so that nothing gives the answer away."""


@dataclass(frozen=True)
class GoOn:
    """Tell the events that were held back."""


Part = Task | Stage | RobotPlays | PauseAfter | GoOn


@dataclass(frozen=True, eq=False)
class Lesson:
    id: str
    """Progress is stored under it, so it never changes."""
    game: Game
    place: int
    """Orders the game's path. Leave gaps."""
    title: Message
    picture: str
    rules: tuple[str, ...]
    """Those that it teaches. A chance lesson has none."""
    script: tuple[Part, ...]
    summary: Line

    @property
    def is_about_chance(self) -> bool:
        return not self.rules
