"""The cards and the die that a game of Little Fish is played with."""

from collections.abc import Mapping
from dataclasses import dataclass
from functools import cached_property

from fish_classroom.games import fields
from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import BOX_FORMAT, Json
from fish_classroom.games.little_fish.cards import CUTTLEFISH, HIGHEST_VALUE, MOST_SPECIES, Card, Cards

SPECIES_LIMITS = range(6, MOST_SPECIES + 1)
VALUE_COUNT_LIMITS = range(2, 7)
VALUE_LIMITS = range(1, HIGHEST_VALUE + 1)
CUTTLEFISH_LIMITS = range(9)
FACES = (-1, 1, 2, 3)
DIE_SIDES = 6
MOST_CARDS = MOST_SPECIES * VALUE_COUNT_LIMITS[-1] + CUTTLEFISH_LIMITS[-1]


@dataclass(frozen=True)
class Box:
    species: int
    values: tuple[int, ...]
    """Of each species, ascending."""
    cuttlefish: int
    die: tuple[int, ...] = (-1, 1, 1, 2, 3, 3)
    """Ascending."""

    @property
    def all_species(self) -> range:
        return range(1, self.species + 1)

    @cached_property
    def deck(self) -> Cards:
        fish = (Card(species, value) for species in self.all_species for value in self.values)
        return (*fish, *(CUTTLEFISH,) * self.cuttlefish)

    def winning_faces(self, count: int) -> int:
        return sum(face >= count for face in self.die)

    @property
    def minus_faces(self) -> int:
        return self.die.count(-1)


STANDARD_BOX = Box(10, (1, 1, 2, 2, 3, 4), 6)
SHEET_BOX = Box(10, (1, 2, 2, 3, 3, 4), 6)
QUICK_BOX = Box(8, (1, 2, 3), 2)
READY_BOXES = {"standard": STANDARD_BOX, "sheet": SHEET_BOX, "quick": QUICK_BOX}


def write_box(box: Box) -> Json:
    return {
        "species": box.species,
        "values": list(box.values),
        "cuttlefish": box.cuttlefish,
        "die": list(box.die),
    }


def read_box(data: object) -> Box:
    """Raises `RecordError`."""
    if not isinstance(data, Mapping):
        raise RecordError("box.not_object", value=fields.quoted(data))
    species = fields.whole_between(data, "species", SPECIES_LIMITS[0], SPECIES_LIMITS[-1])
    values, die = fields.listed(data, "values"), fields.listed(data, "die")
    if len(values) not in VALUE_COUNT_LIMITS:
        raise RecordError(
            "box.value_count", found=len(values), low=VALUE_COUNT_LIMITS[0], high=VALUE_COUNT_LIMITS[-1]
        )
    for value in values:
        if not fields.is_whole(value) or value not in VALUE_LIMITS:
            raise RecordError(
                "box.value", value=fields.quoted(value), low=VALUE_LIMITS[0], high=VALUE_LIMITS[-1]
            )
    cuttlefish = fields.whole_between(data, "cuttlefish", CUTTLEFISH_LIMITS[0], CUTTLEFISH_LIMITS[-1])
    if len(die) != DIE_SIDES:
        raise RecordError("box.face_count", found=len(die), needed=DIE_SIDES)
    for face in die:
        if not fields.is_whole(face) or face not in FACES:
            raise RecordError("box.face", value=fields.quoted(face))
    return Box(species, tuple(sorted(values)), cuttlefish, tuple(sorted(die)))


def box_keys(box: Box) -> Json:
    """For a file. Another box raises its format, so that an older release refuses it."""
    return {} if box == STANDARD_BOX else {"format": BOX_FORMAT, "box": write_box(box)}


def box_of_file(data: Mapping[str, object]) -> Box:
    """Raises `RecordError`."""
    if fields.whole(data, "format") >= BOX_FORMAT:
        return read_box(fields.required(data, "box"))
    # Format 1 allows any further key, so only one that describes another box is refused.
    if isinstance(data.get("box"), Mapping) and read_box(data["box"]) != STANDARD_BOX:
        raise RecordError("box.old_format", needed=BOX_FORMAT)
    return STANDARD_BOX
