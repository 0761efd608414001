"""A teacher's own box, while she copies it."""

from collections.abc import Sequence
from dataclasses import dataclass, replace
from enum import StrEnum, auto
from typing import Self

from fish_classroom.games.little_fish.box import (
    CUTTLEFISH_LIMITS,
    FACES,
    SPECIES_LIMITS,
    VALUE_COUNT_LIMITS,
    VALUE_LIMITS,
    Box,
)
from fish_classroom.games.protocol import with_seat


class Amount(StrEnum):
    SPECIES = auto()
    CUTTLEFISH = auto()
    VALUES = auto()


LIMITS = {
    Amount.SPECIES: SPECIES_LIMITS,
    Amount.CUTTLEFISH: CUTTLEFISH_LIMITS,
    Amount.VALUES: VALUE_COUNT_LIMITS,
}


@dataclass(frozen=True)
class BoxCopy:
    """Its values and faces are not sorted, so that none moves away from under her finger."""

    species: int
    values: tuple[int, ...]
    cuttlefish: int
    die: tuple[int, ...]

    @classmethod
    def of(cls, box: Box) -> Self:
        return cls(box.species, box.values, box.cuttlefish, box.die)

    @property
    def box(self) -> Box:
        return Box(self.species, tuple(sorted(self.values)), self.cuttlefish, tuple(sorted(self.die)))

    def amount(self, of: Amount) -> int:
        return {
            Amount.SPECIES: self.species,
            Amount.CUTTLEFISH: self.cuttlefish,
            Amount.VALUES: len(self.values),
        }[of]

    def stepped(self, of: Amount, step: int) -> Self:
        """The same, at a limit."""
        amount = self.amount(of) + step
        if amount not in LIMITS[of]:
            return self
        if of is Amount.VALUES:
            return replace(self, values=(*self.values, self.values[-1])[:amount])
        return replace(self, species=amount) if of is Amount.SPECIES else replace(self, cuttlefish=amount)

    def with_next_value(self, place: int) -> Self:
        return replace(self, values=with_seat(self.values, place, _after(self.values[place], VALUE_LIMITS)))

    def with_next_face(self, place: int) -> Self:
        return replace(self, die=with_seat(self.die, place, _after(self.die[place], FACES)))


def _after(number: int, ring: Sequence[int]) -> int:
    return ring[(ring.index(number) + 1) % len(ring)]
