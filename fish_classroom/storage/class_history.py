"""What has happened to the class list, for other laptops to learn. It holds no name."""

import hashlib
import re
from collections.abc import Collection, Iterable, Mapping
from dataclasses import dataclass, field, replace
from typing import NamedTuple

from fish_classroom.games import fields
from fish_classroom.games.errors import RecordError
from fish_classroom.games.fields import Json
from fish_classroom.language.typed import same_child

_ID = re.compile(r"[0-9a-f]{12}")


class Tombstone(NamedTuple):
    id: str
    digest: str = ""
    """Of her name, salted with the id. Empty where another tombstone stands for the name."""
    generation: int = 0
    """How many times the name has now left the class. 0 if a namesake stayed."""


def _digest(id: str, key: str) -> str:
    return hashlib.sha256(f"{id} {key}".encode("utf-8", "backslashreplace")).hexdigest()[:24]


def tombstones_of(name: str, tombstones: Iterable[Tombstone]) -> list[Tombstone]:
    key = same_child(name)
    return [each for each in tombstones if each.digest and each.digest == _digest(each.id, key)]


def generation_of(tombstones: Iterable[Tombstone]) -> int:
    return max((each.generation for each in tombstones), default=0)


@dataclass(frozen=True)
class ClassHistory:
    renamed: Mapping[str, int] = field(default_factory=dict)
    """By id, the running number of her name."""
    joined: Mapping[str, str] = field(default_factory=dict)
    """Other ids of one child, each with the least of her ids."""
    deleted: frozenset[Tombstone] = frozenset()

    def with_renamed(self, id: str) -> "ClassHistory":
        return replace(self, renamed={**self.renamed, id: self.renamed.get(id, 0) + 1})

    def with_deleted(self, gone: Mapping[str, str], staying: Collection[str]) -> "ClassHistory":
        """`gone` has names by id, and `staying` the names that are left."""
        kept, new = set(map(same_child, staying)), set()
        for id, name in gone.items():
            key = same_child(name)
            generation = 0 if key in kept else generation_of(tombstones_of(name, self.deleted)) + 1
            new.add(Tombstone(id, _digest(id, key), generation))
        renamed = {id: number for id, number in self.renamed.items() if id not in gone}
        return ClassHistory(renamed, self.joined, self.deleted | new)


def is_child_id(value: object) -> bool:
    return isinstance(value, str) and bool(_ID.fullmatch(value))


def read_class_history(data: Json) -> ClassHistory:
    """Raises `RecordError`."""
    renamed, joined, deleted = data.get("renamed", {}), data.get("joined", {}), data.get("deleted", [])
    if not (
        isinstance(renamed, dict)
        and all(map(fields.is_whole, renamed.values()))
        and isinstance(joined, dict)
        and all(map(is_child_id, (*joined, *joined.values())))
        and isinstance(deleted, list)
        and all(isinstance(each, list) and list(map(type, each)) == [str, str, int] for each in deleted)
        and all(is_child_id(id) for id, *_ in deleted)
    ):
        raise RecordError("class_damaged")
    return ClassHistory(renamed, joined, frozenset(Tombstone(*each) for each in deleted))


def write_class_history(history: ClassHistory) -> Json:
    return {
        "renamed": dict(sorted(history.renamed.items())),
        "joined": dict(sorted(history.joined.items())),
        "deleted": [list(each) for each in sorted(history.deleted)],
    }
