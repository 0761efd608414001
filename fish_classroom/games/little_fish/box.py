"""The cards and the die that a game of Little Fish is played with."""

from dataclasses import dataclass
from functools import cached_property

from fish_classroom.games.little_fish.cards import CUTTLEFISH, Card, Cards

SPECIES_LIMITS = range(6, 11)
VALUE_COUNT_LIMITS = range(2, 7)
VALUE_LIMITS = range(1, 5)
CUTTLEFISH_LIMITS = range(9)
FACES = (-1, 1, 2, 3)
DIE_SIDES = 6


@dataclass(frozen=True)
class Box:
    species: int
    values: tuple[int, ...]
    """Of each species, ascending."""
    cuttlefish: int
    die: tuple[int, ...] = (-1, 1, 1, 2, 3, 3)

    @property
    def all_species(self) -> range:
        return range(1, self.species + 1)

    @cached_property
    def deck(self) -> Cards:
        fish = (Card(species, value) for species in self.all_species for value in self.values)
        return (*fish, *(CUTTLEFISH,) * self.cuttlefish)

    def winning_faces(self, count: int) -> int:
        return sum(face >= count for face in self.die)


STANDARD_BOX = Box(10, (1, 1, 2, 2, 3, 4), 6)
SHEET_BOX = Box(10, (1, 2, 2, 3, 3, 4), 6)
QUICK_BOX = Box(8, (1, 2, 3), 2)
READY_BOXES = {"standard": STANDARD_BOX, "sheet": SHEET_BOX, "quick": QUICK_BOX}
