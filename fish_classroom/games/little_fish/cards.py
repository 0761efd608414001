"""The cards of Little Fish, and what a catch is worth."""

from collections.abc import Iterable
from typing import NamedTuple

MOST_SPECIES = 10
HIGHEST_VALUE = 4


class Card(NamedTuple):
    species: int
    value: int

    def __str__(self) -> str:
        return "cuttlefish" if self == CUTTLEFISH else f"{self.species}:{self.value}"


Cards = tuple[Card, ...]

CUTTLEFISH = Card(0, 0)
EVERY_FISH: Cards = tuple(
    Card(species, value) for species in range(1, MOST_SPECIES + 1) for value in range(1, HIGHEST_VALUE + 1)
)
"""One of each that any box may hold."""
CARD_NAMED = {str(card): card for card in (*EVERY_FISH, CUTTLEFISH)}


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
