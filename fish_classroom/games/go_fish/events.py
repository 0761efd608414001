"""What can happen in Go Fish. `seat` is always the player whose turn or cards it is about."""

from dataclasses import dataclass, replace
from typing import Literal

from fish_classroom.games.protocol import GameEnded

SetRule = Literal["dealt_set", "given_set", "drawn_asked_set", "drawn_other_set"]
DrawRule = Literal[
    "go_fish",
    "drawn_asked_set",
    "drawn_asked_no_set",
    "drawn_other",
    "drawn_other_set",
    "empty_own_turn",
    "empty_other_turn",
]


@dataclass(frozen=True)
class Dealt:
    hands: tuple[tuple[int, ...] | None, ...]
    rule: Literal["deal"] = "deal"


@dataclass(frozen=True)
class FirstChosen:
    seat: int
    rule: Literal["first_player"] = "first_player"


@dataclass(frozen=True)
class Asked:
    """The rule is `ask_whom` when no opponent has cards."""

    seat: int
    target: int
    kind: int
    rule: Literal["ask", "ask_whom"] = "ask"


@dataclass(frozen=True)
class Given:
    seat: int
    target: int
    kind: int
    count: int
    rule: Literal["give_all"] = "give_all"


@dataclass(frozen=True)
class GivenNoSet:
    seat: int
    kind: int
    rule: Literal["given_no_set"] = "given_no_set"


@dataclass(frozen=True)
class Refused:
    seat: int
    target: int
    kind: int
    rule: Literal["go_fish", "empty_pond"]


@dataclass(frozen=True)
class Drew:
    """`kind` is None where the watcher may not see the card."""

    seat: int
    kind: int | None
    rule: DrawRule


@dataclass(frozen=True)
class SetLaid:
    seat: int
    kind: int
    rule: SetRule


@dataclass(frozen=True)
class SatOut:
    seat: int
    rule: Literal["sit_out"] = "sit_out"


Event = Dealt | FirstChosen | Asked | Given | GivenNoSet | Refused | Drew | SetLaid | SatOut | GameEnded


def as_seen(event: Event, watcher: int | None) -> Event:
    """The event with its secrets taken out. None watches from outside the table."""
    if isinstance(event, Dealt):
        return Dealt(tuple(hand if seat == watcher else None for seat, hand in enumerate(event.hands)))
    if isinstance(event, Drew) and event.seat != watcher:
        if event.rule in ("drawn_asked_no_set", "drawn_other"):
            # Even the rule's name would tell whether the card is the one asked for.
            return Drew(event.seat, None, "go_fish")
        if event.rule in ("empty_own_turn", "empty_other_turn"):
            return replace(event, kind=None)
    return event
