"""What the players, animals and fish are called, in the forms that sentences need."""

import unicodedata
from collections.abc import Sequence

from fish_classroom.language.message import Message, Words

LONGEST_NAME = 16

Names = Sequence[Words]
"""The players' names, by seat. A name is never declined."""


def tidy_name(name: str) -> str:
    """One printable line, with our apostrophe."""
    spaced = unicodedata.normalize("NFC", " ".join(name.split()))
    return "".join(filter(str.isprintable, spaced)).replace("'", "’").replace("ʼ", "’").strip()


def player_name(name: str, seat: int) -> Words:
    name = tidy_name(name)
    if len(name) > LONGEST_NAME:
        return name[: LONGEST_NAME - 1] + "…"
    return name or Message("common.player", number=seat + 1)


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
