"""What can happen in Little Fish. Every event is public."""

from dataclasses import dataclass
from typing import Literal

from fish_classroom.games.little_fish.cards import Card, Cards
from fish_classroom.games.protocol import GameEnded


@dataclass(frozen=True)
class RoundBegun:
    seat: int
    rule: Literal["first_player", "next_round"]


@dataclass(frozen=True)
class Flipped:
    """The card lies at the end of the row, even if it is a twin or a cuttlefish."""

    seat: int
    card: Card
    safe: bool
    rule: Literal["flip"] = "flip"


@dataclass(frozen=True)
class LastCardShown:
    """The last card is a twin or a cuttlefish, and is about to be resolved in full."""

    seat: int
    rule: Literal["last_card"] = "last_card"


@dataclass(frozen=True)
class RowKept:
    seat: int
    kept: Cards
    gained: int
    rule: Literal["stop", "last_card"]


@dataclass(frozen=True)
class TwinFlipped:
    seat: int
    kept: Cards
    discarded: Cards
    gained: int
    rule: Literal["twin"] = "twin"


@dataclass(frozen=True)
class CuttlefishFlipped:
    seat: int
    discarded: Cards
    rule: Literal["cuttlefish"] = "cuttlefish"


@dataclass(frozen=True)
class StealPassed:
    """Not `declined` means that no opponent has a catch."""

    seat: int
    declined: bool
    rule: Literal["steal_pass"] = "steal_pass"


@dataclass(frozen=True)
class StealCalled:
    seat: int
    target: int
    count: int
    rule: Literal["steal_call"] = "steal_call"


@dataclass(frozen=True)
class DieRolled:
    """`cards` are those taken, or the one lost. `gained` is the change in the roller's round score."""

    seat: int
    target: int
    count: int
    die: int
    cards: Cards
    gained: int
    rule: Literal["steal_won", "steal_missed", "steal_minus"]


@dataclass(frozen=True)
class CatchScored:
    seat: int
    points: int
    rule: Literal["round_score"] = "round_score"


Event = (
    RoundBegun
    | Flipped
    | LastCardShown
    | RowKept
    | TwinFlipped
    | CuttlefishFlipped
    | StealPassed
    | StealCalled
    | DieRolled
    | CatchScored
    | GameEnded
)
