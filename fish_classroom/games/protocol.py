"""What the rest of the app may ask of a game."""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from enum import StrEnum
from random import Random
from typing import Any, Generic, NamedTuple, Protocol, TypeVar

from fish_classroom.games.fields import Json

Deck = tuple[Any, ...]
Shuffle = Callable[[int], Deck]
"""Gives the deck of a round, counted from 0."""


class Skill(StrEnum):
    BEGINNER = "beginner"
    FAIR = "fair"
    COACH = "coach"


class Event(Protocol):
    @property
    def rule(self) -> str: ...


class Position(Protocol):
    @property
    def turn(self) -> int: ...

    @property
    def scores(self) -> tuple[int, ...]: ...

    @property
    def winners(self) -> tuple[int, ...]:
        """Empty until the game is over."""


EventT = TypeVar("EventT", bound=Event)
PositionT = TypeVar("PositionT", bound=Position)


class Happening(NamedTuple, Generic[EventT, PositionT]):
    """An event and the table just after it. A move's last happening holds the new position."""

    event: EventT
    position: PositionT


@dataclass(frozen=True)
class GameEnded:
    winners: tuple[int, ...]
    rule: str = "game_end"


def leaders(scores: Sequence[int]) -> tuple[int, ...]:
    return tuple(seat for seat, score in enumerate(scores) if score == max(scores))


Item = TypeVar("Item")


def with_seat(items: tuple[Item, ...], seat: int, item: Item) -> tuple[Item, ...]:
    return (*items[:seat], item, *items[seat + 1 :])


class Game(Protocol):
    """A game's `size` is its number of animals, or its target score.

    A choice is what a player decides; a move is the choice together with its luck.
    """

    name: str
    rules: tuple[str, ...]
    house_rules: frozenset[str]
    short_size: int
    full_size: int
    has_secret_hands: bool

    def most_players(self, size: int) -> int: ...

    def fresh_deck(self, size: int) -> Deck: ...

    def start(self, players: int, first: int, size: int, deck: Deck) -> Sequence[Happening[Any, Any]]: ...

    def legal(self, position: Any) -> Sequence[Any]: ...

    def resolve(self, position: Any, choice: Any, luck: Random, earlier: Any = None) -> Any:
        """Add luck to a choice. `earlier` is a move once made here, whose luck must repeat."""

    def choice_of(self, move: Any) -> Any: ...

    def play(self, position: Any, move: Any, shuffle: Shuffle) -> Sequence[Happening[Any, Any]]:
        """Raises `IllegalMove`."""

    def progress(self, position: Any) -> int:
        """A number that grows whenever a secret comes out or is passed by."""

    def shows_secret(self, move: Any) -> bool: ...

    def decks_begun(self, position: Any) -> int: ...

    def view(self, position: Any, events: Sequence[Any], seat: int) -> Any:
        """All that this seat may know, and nothing else."""

    def advised(self, view: Any) -> Any: ...

    def computer_choice(self, view: Any, skill: Skill, whim: Random) -> Any: ...

    def odds_json(self, view: Any) -> Json: ...

    def read_deal(self, data: Mapping[str, Any]) -> tuple[int, tuple[Deck, ...]]:
        """A record's size and decks."""

    def write_deal(self, size: int, decks: Sequence[Deck]) -> Json: ...

    def read_move(self, data: Mapping[str, Any]) -> Any: ...

    def write_move(self, move: Any) -> Json:
        """Writes a choice too."""
