"""What an activity says and offers at one moment. It holds no key, pixel or sample."""

from collections.abc import Hashable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from typing import TYPE_CHECKING, NamedTuple

from fish_classroom.games.protocol import SomeCard
from fish_classroom.language.clips import Sound
from fish_classroom.language.message import Argument, Message, Sentences, Words
from fish_classroom.teaching.guidance.spots import NamedSpot, Spot

if TYPE_CHECKING:
    from fish_classroom.teaching.guidance.steps import Flight

NEXT = NamedSpot("next")
DONE = NamedSpot("done")
"""Next, where it leaves the activity."""
HINT = NamedSpot("hint")
UNDO = NamedSpot("undo")
REDO = NamedSpot("redo")
CLOSE = NamedSpot("close")
PAUSE = NamedSpot("pause")
INSIST = NamedSpot("insist")
"""Yes to "Are you sure?"."""


class Emphasis(Enum):
    PLAIN = auto()
    LEADS = auto()
    CHOSEN = auto()
    DIM = auto()
    RIGHT = auto()
    WRONG = auto()


@dataclass(frozen=True)
class Option:
    """Something to choose. As a button, pressing it is a touch on its spot."""

    spot: Spot
    label: Argument = ""
    glyph: str | None = None
    emphasis: Emphasis = Emphasis.PLAIN
    number: int | None = None
    """What it is called by, on fingers or on a key."""
    picture: str | None = None
    cards: tuple[SomeCard, ...] = ()
    is_wide: bool = False
    is_counter: bool = False
    """Two quick presses are meant as two."""
    card_names: tuple[Message, ...] = ()

    @property
    def name(self) -> Argument:
        """What the voice calls it."""
        return self.card_names or self.label


GO_ON = Option(NEXT, Message("ui.next"), "next")
FINISH = Option(DONE, Message("ui.done"), "check")


def hint_option(given: int = 0, steps: int = 0) -> Option:
    return Option(
        HINT, Message("ui.hint_step", step=given, steps=steps) if given else Message("ui.hint"), "hint"
    )


def undo_option(is_possible: bool, label: Message | None = None) -> Option:
    return Option(UNDO, label or Message("ui.undo"), "undo", Emphasis.PLAIN if is_possible else Emphasis.DIM)


class Rule(NamedTuple):
    game: str
    name: str


@dataclass(frozen=True, kw_only=True)
class Prompt:
    title: Words
    subtitle: Words = ""
    sentences: Sentences
    picture: str | None = None
    """What the sentences are about, for a child who reads slowly."""
    reply: Sentences = ()
    """The answer to a wrong click. It stands under the sentences, and never in their place."""
    face: str = "guide"
    moment: Hashable = None
    """A new one is a new step: its sentences begin, and its cards fly."""
    flights: "tuple[Flight, ...]" = ()
    sound: Sound | None = None
    public: frozenset[Message] | None = None
    """While a hand shows that another child must not know: the only sentences that may be spoken."""
    rule: Rule | None = None
    """Where the rule book opens."""

    options: Sequence[Option] = ()
    """The buttons."""
    ballot: Sequence[Option] = ()
    """What a clicker or a class chooses between, be it buttons or cards."""
    reachable: Sequence[Spot] = ()
    """What else a clicker can ring, where there is nothing to vote on."""
    is_half_chosen: bool = False
    """The ballot is the second half of one choice."""
    is_for_teams: bool = False
    lead: Spot | None = None
    """The thing to do, where there is no Next."""
    points_at_lead: bool = False
    next: Option | None = None
    goes_on_after: float | None = None
    """Next happens by itself, after so many seconds and the sentences' own time."""
    help: Option | None = None
    undo: Option | None = None
    can_redo: bool = False

    has_levels: bool = False
    """Whether it follows the ladder of reasons."""
    can_be_covered: bool = False
    """Whether the chances and the advice give away a choice that the class might guess."""
    advice: Sentences = ()
    suggested: Spot | None = None
    thought: Message | None = None
    """A robot's."""
    progress: float | None = None
    """How far along it is, from 0 to 1."""
