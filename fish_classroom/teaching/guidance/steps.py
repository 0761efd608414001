"""One step of a game, and what a table shows at any moment."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Generic, NamedTuple

from fish_classroom.games.protocol import Event, P_co, Skill
from fish_classroom.language.clips import Sound
from fish_classroom.language.message import Message, Sentences
from fish_classroom.language.names import Names
from fish_classroom.teaching.guidance.advice import Help
from fish_classroom.teaching.guidance.spots import Flight, Spot


class Spoken(NamedTuple):
    """What a player says aloud. It is the game itself, so it never fades."""

    seat: int
    words: Message
    is_question: bool = False
    """A child hears her own question too, so that she learns to put it at a real table."""


@dataclass(frozen=True)
class Step(Generic[P_co]):
    """An event, as the watcher may see it, in words and lights."""

    event: Event
    position: P_co
    actor: int
    sentences: Sentences
    lit: frozenset[Spot] = frozenset()
    flights: tuple[Flight, ...] = ()
    minor: bool = False
    """Left out when it has nothing new to say."""
    leads_on: bool = False
    """Shown together with the choice that follows, with no click between."""
    picture: str | None = None
    """What the sentences are about, for a child who reads slowly."""
    awaits_luck: bool = False
    """The choice is made, but its outcome has not been shown yet."""
    foretold_rule: str | None = None
    """The rule that the event sets off, where the step already tells it."""
    brief: Message | None = None
    """The rule in one short sentence, for a child who plays without the full telling."""
    spoken: Spoken | None = None
    seconds: float = 0.8
    """How long it shows by itself, words aside."""
    sound: Sound | None = None
    is_of_a_turn: bool = True
    """The scoring is nobody's turn."""
    loser: int | None = None
    """The seat that loses cards by it. The guide does not smile at a child's loss."""

    @property
    def rule(self) -> str:
        return self.foretold_rule or self.event.rule


@dataclass(frozen=True)
class Sight:
    """Who is looking at the screen. With no `seat` and no open hands, only public things show."""

    seat: int | None = None
    open_hands: bool = False

    def sees(self, seat: int) -> bool:
        return self.open_hands or seat == self.seat


@dataclass(frozen=True)
class Shown(Generic[P_co]):
    """All that a board needs to draw itself."""

    position: P_co
    names: Names
    actor: int
    sight: Sight
    computers: tuple[Skill | None, ...]
    event: Event | None = None
    lit: frozenset[Spot] = frozenset()
    selected: int | None = None
    """The first half of a choice: an animal, or an opponent."""
    choosing: bool = False
    """Whether the next thing to do is to click a card."""
    history: Sequence[Event] = ()
    """The events so far, where the table shows what was heard."""
    next_card_seen: bool = False
    help: Help = Help.ALL
    """For what a board works out from the history, while it has no odds."""
    faces: frozenset[int] = frozenset()
    """The seats of the robots that answer a touch on the face, since a touch there is no move now."""
    first_seat: int = 0
    """The seat with the first picture. In puzzles it is hers, so that everybody keeps one face."""

    def look_of(self, seat: int) -> int:
        """Which of the seats' pictures and colours this seat has."""
        return (seat - self.first_seat) % len(self.names)


class Aid:
    """A game's own thing beside the table. Only that game's board knows how to draw it."""
