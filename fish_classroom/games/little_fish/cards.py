"""The cards and the die of Little Fish, and what a catch is worth."""

from collections.abc import Iterable
from typing import NamedTuple

SPECIES = range(1, 11)
VALUES = (1, 1, 2, 2, 3, 4)
CUTTLEFISH_COUNT = 6
DIE_FACES = (-1, 1, 1, 2, 3, 3)


class Card(NamedTuple):
    species: int
    value: int

    def __str__(self) -> str:
        return "cuttlefish" if self == CUTTLEFISH else f"{self.species}:{self.value}"


Cards = tuple[Card, ...]

CUTTLEFISH = Card(0, 0)
FRESH_DECK: Cards = (
    *(Card(species, value) for species in SPECIES for value in VALUES),
    *(CUTTLEFISH,) * CUTTLEFISH_COUNT,
)
CARD_NAMED = {str(card): card for card in FRESH_DECK}


def best_values(cards: Iterable[Card]) -> dict[int, int]:
    """The value that counts for each species."""
    best: dict[int, int] = {}
    for species, value in cards:
        if value > best.get(species, 0):
            best[species] = value
    return best


def score(cards: Iterable[Card]) -> int:
    return sum(best_values(cards).values())


def without(cards: Cards, taken: Iterable[Card]) -> Cards:
    """Raises `ValueError` if a taken card is not there."""
    rest = list(cards)
    for card in taken:
        rest.remove(card)
    return tuple(rest)
