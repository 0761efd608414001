"""What the players, animals and fish are called, in the forms that sentences need."""

from collections.abc import Sequence

from fish_classroom.language.message import Message, Words
from fish_classroom.language.typed import tidy

LONGEST_NAME = 16
"""Of a name typed for a game."""
_LONGEST_SHOWN = 24
"""A surname and a first name from the class list still fit."""

Names = Sequence[Words]
"""The players' names, by seat. A name is never declined."""


SEAT_CREATURES = ("dolphin", "penguin", "whale", "octopus", "seal", "narwhal")
"""Each seat's picture. None is on a card, and all are masculine, as "player" is."""


class TypedName(str):
    """It is shown as typed, and spoken as its seat's picture."""

    seat: int


def player_name(name: str, seat: int) -> Words:
    name = tidy(name)
    if not name:
        return Message("common.player", number=seat + 1)
    typed = TypedName(name[: _LONGEST_SHOWN - 1] + "…" if len(name) > _LONGEST_SHOWN else name)
    typed.seat = seat
    return typed


def seat_name(seat: int) -> Message:
    return Message(f"spoken.seat.{SEAT_CREATURES[seat]}")


def animal(kind: int) -> Message:
    return Message(f"cards.animal.{kind}.one")


def animals(kind: int) -> Message:
    """Nominative plural: «Хом’ячки»."""
    return Message(f"cards.animal.{kind}.many")


def of_animals(kind: int) -> Message:
    """Genitive and accusative plural: «немає Хом’ячків», «про Хом’ячків»."""
    return Message(f"cards.animal.{kind}.of_many")


def counted_animals(kind: int, count: int) -> Message:
    """Nominative, with its number: «2 Хом’ячки»."""
    return Message(f"cards.animal.{kind}.counted", count=count)


def fish(species: int) -> Message:
    """Nominative. Species 0 is the cuttlefish."""
    return Message(f"cards.fish.{species}")


def points(count: int) -> Message:
    """Nominative and accusative: «2 бали»."""
    return Message("common.points", count=count)


def cards(count: int) -> Message:
    """Nominative: «1 картка»."""
    return Message("common.cards", count=count)
